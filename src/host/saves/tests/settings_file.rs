//! What is made of a settings file in each state, and of a kiosk's last good copy.

use super::*;
use crate::saves::last_good::Origin;
use crate::saves::settings::{Found, SettingsFile, read};

fn coin_operated() -> Settings {
    let mut settings = Settings::default();
    settings.kiosk.free_play = false;
    settings
}

/// Mutes the sound in a kiosk whose file holds `text`.
fn muted_over(text: &str, path: &Path) -> Result<settings::Written, FileError> {
    fs::write(path, text).unwrap();
    let mut file = SettingsFile::new(path.to_owned(), Some(coin_operated()));
    file.add(Box::new([coin_operated(), Settings { muted: true, ..coin_operated() }]));
    file.save()
}

#[test]
fn each_state_of_the_file_is_told_apart() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    assert!(matches!(read(&path), Found::Missing(_)));
    assert!(matches!(read(folder.path()), Found::Illegible(_)));
    let holding = |text: &str| {
        fs::write(&path, text).unwrap();
        read(&path)
    };
    assert!(matches!(holding("\n  # nothing\n"), Found::Blank));
    for (text, is_on) in [
        ("[kiosk]\nenabled = true", true),
        ("kiosk.enabled = true", true),
        ("[kiosk]\nenabled = false", false),
    ] {
        let found = holding(&format!("{text}\n?"));
        assert!(matches!(found, Found::Mistaken { turns_kiosk_on, .. } if turns_kiosk_on == is_on), "{text}");
    }
}

#[test]
fn a_change_to_a_kiosks_lost_file_brings_back_its_prices() {
    let folder = tempfile::tempdir().unwrap();
    for text in ["", "\0\0\0", "\0 \n", "# mine\n"] {
        let written = muted_over(text, &folder.path().join("settings.toml")).unwrap();
        assert_eq!(written.settings, Settings { muted: true, ..coin_operated() }, "{text:?}");
    }
}

#[test]
fn a_file_that_is_read_only_or_would_pass_its_limit_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let nearly_full = format!("[video]\n#{}\n", "-".repeat((1 << 20) - 12));
    assert!(muted_over(&nearly_full, &path).unwrap().refusal.is_some());
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(SettingsFile::new(path.clone(), None).save().is_err());
    assert!(fs::read_to_string(path).unwrap() == nearly_full);
}

#[test]
fn the_last_good_copy_follows_both_the_settings_and_the_file_that_they_came_from() {
    let folder = tempfile::tempdir().unwrap();
    let ours = places(folder.path()).last_good().unwrap();
    let elsewhere = Places { settings_file: Some(folder.path().join("other.toml")), ..places(folder.path()) };
    let theirs = elsewhere.last_good().unwrap();
    for (keeper, settings, origin) in [
        (&ours, Settings::default(), Origin::ThisFile),
        (&ours, coin_operated(), Origin::ThisFile),
        (&theirs, coin_operated(), Origin::AnotherFile),
    ] {
        keeper.keep(&settings).unwrap();
        let kept = ours.read().unwrap();
        assert_eq!((kept.settings, kept.origin), (settings, origin));
    }
}
