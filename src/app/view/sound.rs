//! What the game sounds like.
//!
//! One endless source plays everything, so with no sound device nothing piles up.

use std::{sync::Mutex, time::Duration};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source},
    prelude::*,
};

use crate::{
    app::{
        Stage,
        data::Prefs,
        play::{Aim, Damaged, Firework, Happened, Refused, Session, TileState},
    },
    rules::{Event, Outcome, Phase, Special, Wave},
    synth::{self, Mixer, Remote, Sound},
};

pub(super) fn plugin(app: &mut App) {
    let (remote, mixer) = synth::channel();
    app.insert_resource(Speaker(remote))
        .add_systems(
            Update,
            (set_volumes.run_if(resource_changed::<Prefs>), sound_rules, sound_aim, sound_landings)
                .in_set(Stage::Show),
        )
        .add_systems(OnEnter(Phase::Ended), sound_outcome);
    if app.is_plugin_added::<AudioPlugin>() {
        let world = app.add_audio_source::<Soundtrack>().world_mut();
        let track =
            world.resource_mut::<Assets<Soundtrack>>().add(Soundtrack(Mutex::new(Some(mixer))));
        world.spawn(AudioPlayer(track));
    }
}

#[derive(Resource, Deref)]
pub struct Speaker(Remote);

/// The mixer, until the sound device takes it.
#[derive(Asset, TypePath)]
struct Soundtrack(Mutex<Option<Mixer>>);

#[derive(Deref, DerefMut)]
struct Stream(Option<Mixer>);

impl Decodable for Soundtrack {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream(self.0.lock().ok().and_then(|mut mixer| mixer.take()))
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.as_mut()?.next()
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(synth::CHANNELS).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(synth::SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

fn set_volumes(speaker: Res<Speaker>, prefs: Res<Prefs>) {
    speaker.set_volumes(prefs.music, prefs.sound);
}

fn sound_rules(
    speaker: Res<Speaker>,
    mut happened: MessageReader<Happened>,
    mut damaged: MessageReader<Damaged>,
    mut fireworks: MessageReader<Firework>,
) {
    for event in happened.read() {
        match &event.0 {
            Event::Swapped(_) => speaker.play(Sound::Swap),
            Event::SlidBack(_) => speaker.play(Sound::Refuse),
            Event::Exploded(wave) => sounds_of(wave).for_each(|sound| speaker.play(sound)),
            Event::WellAimed(_) => speaker.play(Sound::WellAimed),
            Event::Crept(_) => speaker.play(Sound::Creep),
            Event::Shuffled(_) => speaker.play(Sound::Shuffle),
            Event::Matched(_) | Event::Fell(_) | Event::Spawned(_) => {}
        }
    }
    damaged.read().for_each(|fixture| speaker.play(Sound::Hit(fixture.blocker)));
    fireworks.read().for_each(|_| speaker.play(Sound::Firework));
}

fn sounds_of(wave: &Wave) -> impl Iterator<Item = Sound> {
    let fired = |special| wave.volley.fired.of(special);
    let causes = [
        (wave.matched, Sound::Match { wave: wave.number }),
        (wave.area - wave.matched, Sound::Blast),
        (wave.made.cells(), Sound::SpecialMade),
        (fired(Special::RowRocket) | fired(Special::ColumnRocket), Sound::Rocket),
        (fired(Special::Bomb), Sound::Bomb),
        (fired(Special::Prism), Sound::Prism),
        (wave.broken, Sound::Shatter),
        (wave.delivered, Sound::Relic),
    ];
    let heard = causes.into_iter().filter(|(cells, _)| !cells.is_empty()).map(|(_, sound)| sound);
    heard.chain(wave.volley.pair.map(|_| Sound::Pair))
}

fn sound_aim(
    speaker: Res<Speaker>,
    aim: Res<Aim>,
    session: If<Res<Session>>,
    mut before: Local<Aim>,
    mut refused: MessageReader<Refused>,
) {
    if aim.picked.is_some() && aim.picked != before.picked {
        speaker.play(Sound::Pick);
    }
    if aim.is_suggested && !before.is_suggested && !session.is_watching() {
        speaker.play(Sound::Hint);
    }
    refused.read().for_each(|_| speaker.play(Sound::Refuse));
    *before = *aim;
}

fn sound_landings(
    speaker: Res<Speaker>,
    phase: If<Res<State<Phase>>>,
    tiles: Query<&TileState, Changed<TileState>>,
) {
    if matches!(phase.get(), Phase::Falling | Phase::Spawning)
        && tiles.iter().any(|state| *state == TileState::Idle)
    {
        speaker.play(Sound::Land);
    }
}

fn sound_outcome(speaker: Res<Speaker>, session: Res<Session>) {
    let is_glad = matches!(session.game().outcome(), Some(Outcome::Won | Outcome::Finished));
    speaker.play(if is_glad { Sound::Win } else { Sound::Lose });
}
