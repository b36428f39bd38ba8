//! Paints pictures at exactly the size they are shown, so that they are sharp in any window.

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages},
    ecs::system::SystemParam,
    image::ImageSampler,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    ui::{UiSystems, VisualBox},
    window::{PrimaryWindow, WindowResized},
};

use super::{Finish, Picture, Plate};
use crate::app::{Stage, data::Prefs, play::Layout};

/// In pixels. A larger picture is freed as soon as it is off screen.
const LARGEST_KEPT: u32 = 400 * 400;
/// The gallery is emptied when it grows past this, as toasts and names come in endless widths.
const MOST_KEPT: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .init_resource::<Finish>()
        .add_systems(
            Update,
            (
                choose_finish,
                forget_old_sizes.run_if(
                    resource_changed::<Finish>
                        .or_eager(resource_exists_and_changed::<Layout>)
                        .or_eager(on_message::<WindowResized>),
                ),
                paint_sprites,
            )
                .chain()
                .in_set(Stage::Finish),
        )
        .add_systems(PostUpdate, paint_icons.after(UiSystems::Layout).before(AssetEventSystems));
}

/// A picture on the board. Its sprite's `custom_size` is in cells.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite = Sprite::sized(Vec2::ONE))]
pub struct Painted(pub Picture);

/// A picture that fills its interface node.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(LastPainted, ImageNode { image_mode: NodeImageMode::Stretch, visual_box: VisualBox::BorderBox, ..default() })]
pub struct Icon(pub Picture);

#[derive(Component, Default, PartialEq)]
struct LastPainted(Option<Print>);

/// A picture at one size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Print {
    pub picture: Picture,
    pub pixels: UVec2,
}

impl Icon {
    pub fn plate(plate: Plate) -> Self {
        Self(Picture::Plate(plate))
    }
}

/// What has been painted since sizes last changed.
#[derive(Resource, Default)]
struct Gallery(HashMap<Print, Handle<Image>>);

#[derive(SystemParam)]
struct Painter<'w> {
    gallery: ResMut<'w, Gallery>,
    images: ResMut<'w, Assets<Image>>,
    finish: Res<'w, Finish>,
}

impl Painter<'_> {
    fn paint(&mut self, print: Print) -> Handle<Image> {
        let fit = match print.picture {
            Picture::Frame(_)
            | Picture::Square
            | Picture::Plate(_)
            | Picture::FIRE
            | Picture::GLOW => Fit::Exact,
            _ => Fit::Scaled,
        };
        let mut paint = || self.images.add(rasterise(print, fit, *self.finish));
        if print.pixels.element_product() > LARGEST_KEPT {
            return paint();
        }
        if self.gallery.0.len() > MOST_KEPT {
            self.gallery.0.clear();
        }
        self.gallery.0.entry(print).or_insert_with(paint).clone()
    }
}

/// How an image's pixels meet the window's.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    /// One to one, or nearly, so none need be blended. A software renderer feels the saving.
    Exact,
    Scaled,
}

pub(super) fn rasterise(Print { picture, pixels }: Print, fit: Fit, finish: Finish) -> Image {
    let pixels = pixels.max(UVec2::ONE);
    let mut image = Image::new(
        Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        picture.rgba(pixels, finish),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    if fit == Fit::Exact {
        image.sampler = ImageSampler::nearest();
    }
    image
}

fn choose_finish(
    mut finish: ResMut<Finish>,
    window: Single<&Window, With<PrimaryWindow>>,
    scale: Res<UiScale>,
    prefs: Res<Prefs>,
) {
    finish.set_if_neq(Finish {
        unit: scale.0 * window.scale_factor(),
        is_high_contrast: prefs.high_contrast,
    });
}

/// Images that are on show live on through their entities' handles.
fn forget_old_sizes(mut gallery: ResMut<Gallery>) {
    gallery.0.clear();
}

fn paint_sprites(
    mut sprites: Query<(Ref<Painted>, &mut Sprite)>,
    layout: If<Res<Layout>>,
    mut painter: Painter,
) {
    for (painted, mut sprite) in &mut sprites {
        if painted.is_changed() || layout.is_changed() || painter.finish.is_changed() {
            let cells = sprite.custom_size.unwrap_or(Vec2::ONE);
            // A ring grows to many cells across.
            let cells = if painted.0 == Picture::RING { cells * 3.0 } else { cells };
            let pixels = (cells * layout.cell_pixels() as f32).round().as_uvec2();
            sprite.image = painter.paint(Print { picture: painted.0, pixels });
        }
    }
}

fn paint_icons(
    mut icons: Query<(&Icon, &ComputedNode, &mut ImageNode, &mut LastPainted)>,
    mut painter: Painter,
) {
    for (icon, node, mut image, mut last) in &mut icons {
        let print = Print { picture: icon.0, pixels: node.size.round().as_uvec2() };
        if last.set_if_neq(LastPainted(Some(print))) || painter.finish.is_changed() {
            image.image = painter.paint(print);
        }
    }
}
