//! A real folder whose power can be cut between any two file operations, and whose operations can fail.
//!
//! It keeps what POSIX promises and no more. A file's bytes are safe once the file is synced; until then a
//! cut leaves the old ones, a part of the new, or zeros. A name is safe once its folder is synced; until
//! then a cut takes each folder back to any moment since.

#![allow(dead_code, reason = "each test uses its own part")]

mod calls;

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::ffi::{OsString, c_int, c_long};
use std::fs;
use std::os::unix::fs::{DirEntryExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use engine::random::Random;

pub struct Disk {
    folder: tempfile::TempDir,
    watcher: Watcher,
}

impl Disk {
    pub fn new(seed: u64) -> Disk {
        let folder = tempfile::tempdir().unwrap();
        let watcher = Watcher {
            root: folder.path().to_owned(),
            random: Random::new(seed, "disk"),
            nodes: HashMap::new(),
            calls_until_cut: None,
            survivor: None,
            calls_per_failure: None,
        };
        let mut disk = Disk { folder, watcher };
        disk.sync_everything();
        disk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Only what is done in here can fail or be cut short.
    pub fn during<T>(&mut self, work: impl FnOnce() -> T) -> T {
        calls::watched(&mut self.watcher, work)
    }

    /// For after the test itself has written.
    pub fn sync_everything(&mut self) {
        self.watcher.nodes.clear();
        self.watcher.look();
        for inode in self.watcher.nodes.keys() {
            self.watcher.sync(*inode);
        }
    }

    /// From now on about one operation in so many fails, or with `None` none does.
    pub fn fail(&mut self, calls_per_failure: Option<usize>) {
        self.watcher.calls_per_failure = calls_per_failure;
    }

    /// The power goes after this many more operations. Those that follow seem to work, but never happened.
    pub fn cut_after(&mut self, calls: usize) {
        self.watcher.calls_until_cut = Some(calls);
    }

    pub fn is_cut(&self) -> bool {
        self.watcher.survivor.is_some()
    }

    /// Cuts the power if it has not gone yet, and brings it back. The folder then holds what survived.
    pub fn restart(&mut self) {
        self.watcher.cut();
        for entry in fs::read_dir(self.folder.path()).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
        }
        for (path, bytes) in self.watcher.survivor.take().unwrap() {
            match bytes {
                Some(bytes) => fs::write(path, bytes).unwrap(),
                None => fs::create_dir(path).unwrap(),
            }
        }
        self.watcher.calls_until_cut = None;
        self.sync_everything();
    }
}

#[derive(Clone, Copy)]
enum Call {
    /// It may make, change or remove a name.
    Naming,
    Sync(c_int),
    Other,
}

type Listing = BTreeMap<OsString, Rc<Node>>;

enum Node {
    File {
        synced: RefCell<Vec<u8>>,
    },
    /// What it held when it was last synced, and after each change since.
    Folder {
        listings: RefCell<Vec<Listing>>,
    },
}

/// Each file with its bytes and each folder with none, a folder before what is in it.
type Survivor = Vec<(PathBuf, Option<Vec<u8>>)>;

struct Watcher {
    root: PathBuf,
    random: Random,
    /// All that has a name now, by its inode.
    nodes: HashMap<u64, (PathBuf, Rc<Node>)>,
    calls_until_cut: Option<usize>,
    survivor: Option<Survivor>,
    calls_per_failure: Option<usize>,
}

impl Watcher {
    /// An error is the system's number for it.
    fn hear(&mut self, call: Call, make: impl FnOnce() -> Result<c_long, c_int>) -> Result<c_long, c_int> {
        match &mut self.calls_until_cut {
            Some(0) => self.cut(),
            Some(calls) => *calls -= 1,
            None => {}
        }
        if self.calls_per_failure.is_some_and(|calls| self.random.below(calls) == 0) {
            return Err(self.random.pick(&[libc::EIO, libc::ENOSPC]));
        }
        match call {
            Call::Naming => make().inspect(|_| self.look()),
            Call::Sync(file) => {
                self.sync(fs::metadata(format!("/proc/self/fd/{file}")).unwrap().ino());
                Ok(0)
            }
            Call::Other => make(),
        }
    }

    fn look(&mut self) {
        let before = std::mem::take(&mut self.nodes);
        let root = self.root.clone();
        self.look_at(&root, root.metadata().unwrap().ino(), true, &before);
    }

    fn look_at(
        &mut self,
        path: &Path,
        inode: u64,
        is_folder: bool,
        before: &HashMap<u64, (PathBuf, Rc<Node>)>,
    ) -> Rc<Node> {
        let node = match before.get(&inode) {
            Some((_, node)) => node.clone(),
            None if is_folder => Rc::new(Node::Folder { listings: vec![Listing::new()].into() }),
            None => Rc::new(Node::File { synced: RefCell::default() }),
        };
        if let Node::Folder { listings } = &*node {
            let mut listing = Listing::new();
            for entry in fs::read_dir(path).unwrap().map(Result::unwrap) {
                let is_folder = entry.file_type().unwrap().is_dir();
                listing
                    .insert(entry.file_name(), self.look_at(&entry.path(), entry.ino(), is_folder, before));
            }
            let is_same = |last: &Listing| {
                last.keys().eq(listing.keys())
                    && last.values().map(Rc::as_ptr).eq(listing.values().map(Rc::as_ptr))
            };
            if !listings.borrow().last().is_some_and(is_same) {
                listings.borrow_mut().push(listing);
            }
        }
        self.nodes.insert(inode, (path.to_owned(), node.clone()));
        node
    }

    fn sync(&self, inode: u64) {
        let Some((path, node)) = self.nodes.get(&inode) else { return };
        match &**node {
            Node::File { synced } => *synced.borrow_mut() = fs::read(path).unwrap(),
            Node::Folder { listings } => {
                let mut listings = listings.borrow_mut();
                let latest = listings.len() - 1;
                listings.drain(..latest);
            }
        }
    }

    fn cut(&mut self) {
        if self.survivor.is_none() {
            let (root, node) = self.nodes[&self.root.metadata().unwrap().ino()].clone();
            let mut survivor = Survivor::new();
            self.add_survivors(&root, &node, &mut survivor);
            self.survivor = Some(survivor.split_off(1));
        }
    }

    fn add_survivors(&mut self, path: &Path, node: &Rc<Node>, survivor: &mut Survivor) {
        match &**node {
            Node::Folder { listings } => {
                survivor.push((path.to_owned(), None));
                let listings = listings.borrow();
                for (name, node) in &listings[self.random.below(listings.len())] {
                    self.add_survivors(&path.join(name), node, survivor);
                }
            }
            Node::File { synced } => {
                let mut bytes = synced.borrow().clone();
                let named = self.nodes.values().find(|(_, named)| Rc::ptr_eq(named, node));
                let latest = named.map(|(path, _)| fs::read(path).unwrap());
                if let Some(added) = latest.as_deref().and_then(|latest| latest.strip_prefix(&bytes[..])) {
                    match self.random.below(3) {
                        0 => bytes.extend(&added[..self.random.below(added.len() + 1)]),
                        1 => bytes.extend(vec![0; added.len()]),
                        _ => {}
                    }
                } else if self.random.below(2) == 0 && latest.is_some() {
                    // It was being written over.
                    bytes.clear();
                }
                survivor.push((path.to_owned(), Some(bytes)));
            }
        }
    }
}

/// The JSON of a saved file, or of its previous copy if it has no name at the moment. Panics if it is damaged.
pub fn saved(path: &Path) -> serde_json::Value {
    let previous = format!("{}.previous", path.display());
    match fs::read_to_string(path).or_else(|_| fs::read_to_string(previous)) {
        Ok(text) => {
            serde_json::from_str(text.split_once('\n').expect("a whole file").1).expect("a whole file")
        }
        Err(_) => serde_json::Value::Null,
    }
}
