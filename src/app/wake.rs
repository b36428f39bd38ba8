//! Draws frames only while something moves, so that a waiting game costs no CPU.
//!
//! A system that has more to show writes [`RequestRedraw`], or [`WakeIn`] if it can wait. Another
//! thread uses a [`Waker`].

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    task::{self, Wake},
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

/// A change takes a few frames to pass through states, layout and the renderer.
const TRAILING_FRAMES: u8 = 4;
/// The longest step of an animation. A slower machine plays slower rather than skipping.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// The first frames after a sleep are charged no more than this, or they would swallow a tween.
const WAKING_FRAME: Duration = Duration::from_millis(17);

pub(super) fn plugin(app: &mut App) {
    let waker = app.world_mut().get_resource_or_init::<Waker>().clone();
    if let Some(proxy) = app.world().get_resource::<EventLoopProxyWrapper>() {
        waker.0.event_loop.get_or_init(|| (*proxy).clone());
    }
    app.init_resource::<WinitSettings>()
        .add_message::<WakeIn>()
        .insert_resource(Wakefulness {
            frames_left: TRAILING_FRAMES,
            // The slow first frames count in full, so the deal does not hold up the launch.
            frames_awake: TRAILING_FRAMES,
            alarm: spawn_alarm(waker),
        })
        .add_systems(Last, stay_awake);
}

/// Asks for a frame no later than this. It must be written again in each frame that wants it.
#[derive(Message)]
pub struct WakeIn(pub Duration);

/// Wakes the game from any thread.
#[derive(Resource, Clone, Default)]
pub struct Waker(Arc<Bell>);

#[derive(Default)]
struct Bell {
    has_rung: AtomicBool,
    event_loop: OnceLock<EventLoopProxy<WinitUserEvent>>,
}

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        if !self.has_rung.swap(true, Ordering::AcqRel)
            && let Some(event_loop) = self.event_loop.get()
        {
            // It fails only when the game has already ended.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

impl Waker {
    pub fn wake(&self) {
        self.0.wake_by_ref();
    }

    /// Whether it has been used since this was last asked.
    pub fn take_call(&self) -> bool {
        self.0.has_rung.swap(false, Ordering::AcqRel)
    }
}

impl From<&Waker> for task::Waker {
    fn from(waker: &Waker) -> Self {
        waker.0.clone().into()
    }
}

#[derive(Resource)]
struct Wakefulness {
    frames_left: u8,
    frames_awake: u8,
    alarm: Sender<Duration>,
}

/// Winit's own timeout is no use for this: each change to it costs a frame.
fn spawn_alarm(waker: Waker) -> Sender<Duration> {
    let (alarm, settings) = mpsc::channel();
    thread::spawn(move || {
        let mut wait = Duration::MAX;
        loop {
            wait = match settings.recv_timeout(wait) {
                Ok(wait) => wait,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    waker.wake();
                    Duration::MAX
                }
            };
        }
    });
    alarm
}

fn stay_awake(
    mut wake: ResMut<Wakefulness>,
    waker: Res<Waker>,
    mut redraws: MessageReader<RequestRedraw>,
    mut events: MessageReader<WindowEvent>,
    mut alarms: MessageReader<WakeIn>,
    mut settings: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
) {
    let has_rung = waker.take_call();
    let is_stirred = redraws.read().count() + events.read().count() > 0 || has_rung;
    wake.frames_left =
        if is_stirred { TRAILING_FRAMES } else { wake.frames_left.saturating_sub(1) };
    let is_awake = wake.frames_left > 0;
    wake.frames_awake = if is_awake { wake.frames_awake.saturating_add(1) } else { 0 };

    let wait = alarms.read().map(|alarm| alarm.0).fold(Duration::MAX, Duration::min);
    let mode = if is_awake {
        UpdateMode::Continuous
    } else {
        wake.alarm.send(wait).expect("the alarm's thread lives as long as its sender");
        UpdateMode::reactive_low_power(Duration::MAX)
    };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    time.set_max_delta(if wake.frames_awake < TRAILING_FRAMES {
        WAKING_FRAME
    } else {
        LONGEST_FRAME
    });
}
