//! A steady frame of the Dodger touches no heap.

#![allow(unsafe_code, reason = "an allocator is an unsafe trait")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use host::{Pool, Session};
use neon_cabinet::raster::{Frame, Renderer, Scene};
use raster::internal::{Damage, FrameExtras, RendererExtras, Rotation, Target};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_minute_at_top_speed_allocates_nothing_once_the_caches_are_warm() {
    let catalogue = neon_cabinet::catalogue();
    let mut run = Session::demonstration(&catalogue, catalogue[0], 0);
    let mut scene = Scene::default();
    let (mut renderer, mut frame) = (Renderer::default(), Frame::new(960, 540));
    let mut window = frame.clone();
    let mut damage = Damage::default();
    let pool = Pool::new(2);
    let mut allocations_in = |ticks: u32| {
        let before = ALLOCATIONS.get();
        for _ in 0..ticks {
            run.advance();
            run.app.view(&mut scene);
            // As in a window, but for every other frame, which is drawn whole.
            if run.tick.is_multiple_of(2) {
                renderer.draw(&scene, &mut frame);
            } else {
                let target = Target { canvas: window.canvas(), damage: Some(&mut damage), crew: &pool };
                renderer.draw_to(&scene, Rotation::None, target);
            }
        }
        ALLOCATIONS.get() - before
    };
    assert!(allocations_in(130 * 60) > 0, "the counter counts");
    assert_eq!(allocations_in(60 * 60), 0);
}
