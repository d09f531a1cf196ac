//! A private X server with the game in it, worked through xdotool.

#![allow(unsafe_code, reason = "screenshots are taken through Xlib")]

use std::ffi::CString;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::{Picture, Sandbox};

const PATIENCE: Duration = Duration::from_secs(40);

/// A child that is ended when this is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Asked first, so that an X server clears its socket away.
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal("TERM");
            let started = Instant::now();
            while matches!(self.0.try_wait(), Ok(None)) && started.elapsed() < Duration::from_secs(2) {
                std::thread::sleep(Duration::from_millis(5));
            }
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Process {
    pub fn signal(&self, name: &str) {
        let _ = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status();
    }

    pub fn exits_cleanly(&mut self) -> bool {
        wait_for("the game to exit", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().success()
    }
}

#[track_caller]
pub fn wait_for(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(15));
    }
}

pub struct Desktop {
    pub sandbox: Sandbox,
    pub display: String,
    xlib: x11_dl::xlib::Xlib,
    connection: *mut x11_dl::xlib::Display,
    size: (usize, usize),
    manager: Option<Process>,
    _server: Process,
}

impl Desktop {
    /// With no window manager.
    pub fn bare(width: usize, height: usize) -> Desktop {
        let screen = format!("{width}x{height}x24");
        let arguments = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", &screen];
        let server =
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let (display, xlib) = (format!(":{}", number.trim()), x11_dl::xlib::Xlib::open().unwrap());
        // SAFETY: the name is a C string that outlives the call.
        let connection = unsafe { (xlib.XOpenDisplay)(CString::new(display.clone()).unwrap().as_ptr()) };
        assert!(!connection.is_null());
        let sandbox = Sandbox::new();
        // Sound is made and thrown away, on a machine with speakers too.
        sandbox.write(".asoundrc", "pcm.!default { type null }");
        Desktop { sandbox, display, xlib, connection, size: (width, height), manager: None, _server: server }
    }

    pub fn with_openbox(width: usize, height: usize) -> Desktop {
        let mut desktop = Desktop::bare(width, height);
        let ready = desktop.sandbox.path("openbox-is-ready");
        let mut openbox = desktop.tool("openbox");
        openbox.args(["--startup", &format!("touch {}", ready.display())]).stderr(Stdio::null());
        desktop.manager = Some(Process(openbox.spawn().expect("openbox is installed")));
        wait_for("openbox", || ready.exists());
        desktop
    }

    pub fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.env("DISPLAY", &self.display).env("HOME", self.sandbox.path(""));
        command
    }

    pub fn launch(&self, arguments: &str) -> Process {
        Process(self.sandbox.command(arguments).env("DISPLAY", &self.display).spawn().unwrap())
    }

    /// `arguments` are separated by spaces.
    pub fn xdotool(&self, arguments: &str) -> String {
        let output = self.tool("xdotool").args(arguments.split(' ')).output().expect("xdotool is installed");
        assert!(output.status.success(), "xdotool {arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub fn screenshot(&self) -> Picture {
        self.screenshot_of(0, 0, self.size.0, self.size.1)
    }

    pub fn screenshot_of(&self, left: i32, top: i32, width: usize, height: usize) -> Picture {
        // SAFETY: the connection is open, and a 24-bit screen has four bytes a pixel and no padding.
        let pixels = unsafe {
            let root = (self.xlib.XDefaultRootWindow)(self.connection);
            let image = (self.xlib.XGetImage)(
                self.connection,
                root,
                left,
                top,
                width as u32,
                height as u32,
                !0,
                x11_dl::xlib::ZPixmap,
            );
            let bytes = std::slice::from_raw_parts((*image).data.cast::<[u8; 4]>(), width * height);
            let pixels = bytes.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect();
            (self.xlib.XDestroyImage)(image);
            pixels
        };
        Picture { width, height, pixels }
    }

    /// Waits until the screen is as described. If it never is, the last look is saved beside the build.
    #[track_caller]
    pub fn expect(&self, what: &str, is_so: impl Fn(&Picture) -> bool) {
        let started = Instant::now();
        loop {
            let picture = self.screenshot();
            if is_so(&picture) {
                return;
            } else if started.elapsed() > PATIENCE {
                let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{what}.png"));
                picture.write(&path);
                panic!("never saw {what}; see {}", path.display());
            }
            std::thread::sleep(Duration::from_millis(15));
        }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // SAFETY: it is open, and not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.connection) };
    }
}
