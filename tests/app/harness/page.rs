//! Reading what is on screen.

use bevy::{input_focus::InputFocus, prelude::*, text::TextLayoutInfo};

use blastfall::app::view::{Icon, Picture};

use super::Headless;

/// A text that is showing. Its rectangles are in physical pixels.
pub struct Shown {
    pub words: String,
    pub rect: Rect,
    /// The plates and the window that it must stay inside.
    pub frames: Vec<Rect>,
}

impl Headless {
    /// The name and the physical rectangle of each control that is showing.
    pub fn controls(&self) -> Vec<(String, Rect)> {
        let world = self.app.world();
        let mut nodes = world.try_query_filtered::<(Entity, &Name), With<Node>>().unwrap();
        let shown = |(node, name): (Entity, &Name)| Some((name.to_string(), self.place(node)?));
        nodes.iter(world).filter_map(shown).collect()
    }

    #[track_caller]
    pub fn rect_of(&self, name: &str) -> Rect {
        match self.controls().into_iter().find(|(found, _)| found == name) {
            Some((_, rect)) => rect,
            None => panic!("no `{name}` is on screen, among {:?}", self.words()),
        }
    }

    pub fn focused(&self) -> Option<&str> {
        Some(self.app.world().get::<Name>(self.resource::<InputFocus>().get()?)?.as_str())
    }

    pub fn texts(&self) -> Vec<Shown> {
        let world = self.app.world();
        let window = Rect::from_corners(Vec2::ZERO, self.window().physical_size().as_vec2());
        let parent = |&node: &Entity| world.get::<ChildOf>(node).map(ChildOf::parent);
        let shown = |(node, text, laid_out): (Entity, &Text, &TextLayoutInfo)| {
            let rect = self.place(node).filter(|_| !text.trim().is_empty())?;
            let plates = std::iter::successors(Some(node), parent)
                .filter(|&node| matches!(world.get(node), Some(Icon(Picture::Plate(_)))))
                .filter_map(|plate| self.place(plate));
            // A text that has too little room spills out of its node.
            let rect = laid_out
                .glyphs
                .iter()
                .fold(rect, |all, glyph| all.union_point(rect.min + glyph.position));
            Some(Shown { words: text.0.clone(), rect, frames: plates.chain([window]).collect() })
        };
        world
            .try_query::<(Entity, &Text, &TextLayoutInfo)>()
            .unwrap()
            .iter(world)
            .filter_map(shown)
            .collect()
    }

    pub fn words(&self) -> Vec<String> {
        self.texts().into_iter().map(|text| text.words).collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.words().iter().any(|text| text.contains(words))
    }

    fn place(&self, node: Entity) -> Option<Rect> {
        let parts = self.app.world().entity(node);
        let (node, place, is_visible) = parts
            .get_components::<(&ComputedNode, &UiGlobalTransform, &InheritedVisibility)>()
            .ok()?;
        (is_visible.get() && !node.is_empty())
            .then(|| Rect::from_center_size(place.translation, node.size))
    }
}
