//! The commands that need no window.

use std::io::Read;
use std::process::Stdio;

use crate::support::{Picture, Sandbox};
use serde_json::json;

#[test]
fn list_names_the_dodger_first() {
    assert_eq!(
        Sandbox::new().trace("list --json")[0][0],
        json!({ "id": "dodger", "title": "Nick Land Dodger", "modes": ["classic", "meltdown"] })
    );
}

#[test]
fn a_mode_and_a_revision_can_be_named_and_one_that_a_program_lacks_is_refused() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("sim dodger --mode Classic --rules 1"), sandbox.run("sim dodger"));
    sandbox.refuses("sim dodger --mode nonesuch", 2, "dodger has no such mode; give --mode classic");
    sandbox.refuses("sim neon-wave --rules 0", 2, "neon-wave has no such rules; give --rules 1 or 2");
    sandbox.refuses("sim cabinet --mode classic", 2, "belong to one program");
}

#[test]
fn a_trace_has_events_then_state_and_ends_with_the_outcome() {
    let sandbox = Sandbox::new();
    sandbox.write("moves", "0 press right\n30 release right\n");
    let trace = sandbox.trace("sim dodger --script moves --ticks 60 --every 60");
    let kinds: Vec<String> = trace
        .iter()
        .map(|line| {
            format!("{} {}", line["tick"], line["event"].as_str().or(line["end"].as_str()).unwrap_or("state"))
        })
        .collect();
    let expected = [
        "0 game_start",
        "0 spectacle_entrance",
        "0 state",
        "1 player_move",
        "1 spectacle_action",
        "41 bit_spawned",
        "60 score_changed",
        "60 state",
        "60 limit",
    ];
    assert_eq!(kinds, expected);
    let state = &trace[7]["state"];
    assert_eq!(
        (&state["speed"], &state["score"], &state["player"]),
        (&json!(1.03), &json!(1), &json!({ "x": 655.0, "y": 475.2 }))
    );
    assert!(["x", "y", "size", "glyph"].iter().all(|field| !state["bits"][0][field].is_null()));
}

#[test]
fn the_run_ends_on_the_tick_of_the_hit_with_a_hash_that_never_changes() {
    let trace = Sandbox::new().trace("sim dodger");
    assert_eq!(trace[trace.len() - 2], json!({ "tick": 284, "event": "game_over", "score": 4 }));
    assert_eq!(
        trace[trace.len() - 1],
        json!({ "tick": 284, "end": "over", "score": 4, "hash": "f13453c4c65df15d" })
    );
}

#[test]
fn the_picture_is_the_same_at_every_vector_level() {
    let sandbox = Sandbox::new();
    let arguments = "dodger --bot good --ticks 2005 --size 701x400";
    assert!(sandbox.shot(arguments) == sandbox.shot(&format!("{arguments} --simd baseline")));
}

#[test]
fn size_is_the_final_pictures_and_defaults_to_the_turned_stage() {
    let sandbox = Sandbox::new();
    for (options, size) in [
        ("", (960, 540)),
        ("--portrait", (540, 960)),
        ("--rotate 90", (540, 960)),
        ("--rotate 270 --size 64X99", (64, 99)),
    ] {
        let picture = sandbox.shot(&format!("dodger {options}"));
        assert_eq!((picture.width, picture.height), size);
    }
}

#[test]
fn a_face_sheet_gives_him_its_frames() {
    let sandbox = Sandbox::new();
    let frames = [[200, 0, 0], [0, 200, 0], [0, 0, 200], [200, 200, 0]];
    let pixels = (0..1600 * 600).map(|index| frames[index % 1600 / 400]).collect();
    Picture { width: 1600, height: 600, pixels }.write(&sandbox.path("sheet.png"));
    let face_at = |tick: u32, x, y| sandbox.shot(&format!("dodger --face sheet.png --ticks {tick}")).at(x, y);
    assert_eq!(
        [face_at(110, 480, 430), face_at(145, 480, 430), face_at(284, 480, 500)],
        [0xc80000, 0x00c800, 0x0000c8]
    );
}

#[test]
fn wrong_usage_is_told_in_a_line_or_two() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("doger", "did you mean 'dodger'?"),
        ("smi dodger", "'sim'"),
        ("sim", "<PROGRAM>"),
        ("sim dodger --bot grate", "choose from novice, good, expert, perfect"),
        ("sim dodger --bot good --script moves", "cannot be used with"),
        ("sim dodger --every 0", "--every"),
        ("sim dodger --seed x", "--seed"),
        ("sim pacman-city --players 2", "is for one player"),
        ("sim pacman-city --practice 5", "has no practice"),
        ("sim cabinet --practice 5", "name it"),
        ("sim dodger --practice 3601", "from 0 to 3600"),
        ("sim dodger --practice nan", "from 0 to 3600"),
        ("sim dodger --practice 5 --record run", "keeps no replay"),
        ("sim dodger --difficulty easy", "has no difficulty"),
        ("sim dodger --size 640x360", "--size"),
        ("shot dodger --out a.png --size 63x64", "from 64x64 to 8192x8192"),
        ("shot dodger --out a.png --size 8193x64", "from 64x64 to 8192x8192"),
        ("shot dodger --out a.png --size big", "like 1280x720"),
        ("shot dodger --out a.png --rotate 45", "0, 90, 180, 270"),
        ("shot dodger --out a.jpg", "must end in .png"),
    ] {
        sandbox.refuses(arguments, 2, cause);
    }
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("typo", "0 press left\r\n5 press rihgt\r\n");
    std::fs::File::create(sandbox.path("huge")).unwrap().set_len(65 << 20).unwrap();
    for (name, width, height) in [("square.png", 64, 64), ("wide.png", 8200, 1), ("cut.png", 80, 30)] {
        Picture { width, height, pixels: vec![[9; 3]; width * height] }.write(&sandbox.path(name));
    }
    sandbox.write("cut.png", &std::fs::read(sandbox.path("cut.png")).unwrap()[..50]);
    for (arguments, cause) in [
        ("sim dodger --script typo", "typo: line 2: unknown button 'rihgt'; did you mean 'right'?"),
        ("sim dodger --script absent", "absent: cannot be read: no such file"),
        ("sim dodger --script huge", "limit of 64 MiB"),
        ("sim dodger --script square.png", "this is not text"),
        ("shot dodger --out a.png --face typo", "typo: is not a whole PNG"),
        ("shot dodger --out a.png --face cut.png", "cut.png: is not a whole PNG"),
        ("shot dodger --out a.png --face square.png", "is 64x64; a face sheet must be four frames"),
        ("shot dodger --out a.png --face wide.png", "at most 8192 pixels a side"),
        ("shot dodger --out absent/a.png", "cannot be written"),
    ] {
        sandbox.refuses(arguments, 1, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_names_the_cause_and_points_to_shot() {
    Sandbox::new().refuses("", 1, "neon-cabinet shot dodger");
    Sandbox::new().refuses("--data-dir here play --portrait", 1, "cannot open a window");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("sim dodger --bot perfect --every 1");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn scores_are_saved_only_where_asked_and_a_bad_folder_is_mentioned_once() {
    let sandbox = Sandbox::new();
    sandbox.run("sim dodger");
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 0);
    sandbox.run("sim dodger --data-dir data");
    assert!(sandbox.shot("dodger --ticks 30 --data-dir data") != sandbox.shot("dodger --ticks 30"));
    assert!(
        sandbox.shot("dodger --portrait --data-dir data") == sandbox.shot("dodger --portrait"),
        "portrait has its own table"
    );

    sandbox.write("file", "");
    sandbox.write("twice", "0 tap a\n9 tap a\n400 tap start\n410 tap a");
    let output = sandbox.output("sim cabinet --script twice --ticks 900 --data-dir file/data");
    assert_eq!(String::from_utf8_lossy(&output.stdout).matches("game_over").count(), 2);
    assert_eq!(String::from_utf8_lossy(&output.stderr).matches("cannot save").count(), 1);
}

#[test]
fn a_y4m_film_has_every_tick_and_ends_on_the_shot() {
    let sandbox = Sandbox::new();
    sandbox.run("film dodger --bot good --from 118 --ticks 122 --size 160x90 --out film.y4m");
    let film = std::fs::read(sandbox.path("film.y4m")).unwrap();
    let (header, plane) = (b"YUV4MPEG2 W160 H90 F60:1 Ip A1:1 C444 XCOLORRANGE=FULL\n", 160 * 90);
    assert!(film.starts_with(header) && film.len() == header.len() + 5 * (6 + 3 * plane));
    let last = &film[film.len() - 3 * plane..];
    for (index, pixel) in
        sandbox.shot("dodger --bot good --ticks 122 --size 160x90").pixels.into_iter().enumerate()
    {
        let [y, cb, cr] =
            [0, 1, 2].map(|part| f32::from(last[part * plane + index]) - if part > 0 { 128.0 } else { 0.0 });
        let decoded = [y + 1.402 * cr, y - 0.3441 * cb - 0.7141 * cr, y + 1.772 * cb];
        assert!(
            decoded
                .into_iter()
                .zip(pixel)
                .all(|(decoded, true_value)| (decoded - f32::from(true_value)).abs() < 2.0)
        );
    }
}

#[test]
fn a_gif_plays_at_true_speed_and_ends_close_to_the_shot() {
    let sandbox = Sandbox::new();
    sandbox.run("film dodger --bot good --ticks 180 --size 160x90 --out film.gif");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut screen, mut hundredths) = (vec![[0; 3]; 160 * 90], 0);
    for frame in options.read_info(std::fs::File::open(sandbox.path("film.gif")).unwrap()).unwrap() {
        let frame = frame.unwrap();
        hundredths += frame.delay;
        for (pixel, &[red, green, blue, alpha]) in screen.iter_mut().zip(frame.buffer.as_chunks().0) {
            *pixel = if alpha > 0 { [red, green, blue] } else { *pixel };
        }
    }
    assert_eq!(hundredths, 305);
    let shot = sandbox.shot("dodger --bot good --ticks 180 --size 160x90");
    let error: u32 = screen
        .as_flattened()
        .iter()
        .zip(shot.pixels.as_flattened())
        .map(|(shown, meant)| u32::from(shown.abs_diff(*meant)))
        .sum();
    assert!(error < 2 * 3 * 160 * 90, "{error}");
}

#[test]
fn bench_reports_each_size_and_admits_that_nothing_was_presented() {
    const SIZES: [&str; 6] = ["640x360", "960x540", "1280x720", "1920x1080", "2560x1440", "3840x2160"];
    // A sixtieth of a second, to the microsecond that the report keeps.
    const TICK_MILLISECONDS: f64 = 16.666;
    let reports = Sandbox::new().trace("bench dodger --json").remove(0);
    let [report] = &reports.as_array().unwrap()[..] else { panic!("{reports}") };
    assert_eq!(report["program"], "dodger");
    let measurements = report["sizes"].as_array().unwrap();
    assert!((1..=SIZES.len()).contains(&measurements.len()), "{report}");
    let mut largest_that_holds = None;
    for (index, measurement) in measurements.iter().enumerate() {
        assert_eq!(measurement["size"], SIZES[index]);
        assert_eq!(measurement["presented"], false);
        let [drawing, median, slowest] =
            ["drawing_median_ms", "median_ms", "p99_ms"].map(|name| measurement[name].as_f64().unwrap());
        assert!(0.0 < drawing && drawing <= median && median <= slowest, "{measurement}");
        if slowest < TICK_MILLISECONDS {
            largest_that_holds = Some(SIZES[index]);
        }
        // Sizes are left out after one that is too slow for this machine, and only then.
        if index + 1 < SIZES.len() {
            assert_eq!(index + 1 == measurements.len(), median > TICK_MILLISECONDS, "{report}");
        }
    }
    assert_eq!(report["holds_60_hz"], json!(largest_that_holds));
}

#[test]
fn a_wav_is_as_long_as_asked_neither_silent_nor_clipped_and_silent_when_muted() {
    let sandbox = Sandbox::new();
    let samples = |options: &str| {
        sandbox.run(&format!("film dodger --bot perfect --from 1900 --ticks 2200 --out sound.wav {options}"));
        let bytes = std::fs::read(sandbox.path("sound.wav")).unwrap();
        assert_eq!((&bytes[..4], &bytes[40..44]), (&b"RIFF"[..], &(5 * 48_000 * 4_u32).to_le_bytes()[..]));
        bytes[44..]
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair).unsigned_abs())
            .collect::<Vec<_>>()
    };
    sandbox.write("loud.toml", "audio.volume = 100");
    sandbox.write("muted.toml", "audio.muted = true");
    let loud = samples("--config loud.toml");
    assert!(
        loud.len() == 5 * 48_000 * 2
            && loud
                .chunks(48_000)
                .all(|half_second| (8000..32_000).contains(half_second.iter().max().unwrap()))
    );
    assert!(samples("--config muted.toml").iter().all(|&sample| sample == 0));
}
