//! Paints pictures at exactly the size they are shown, so that they are sharp in any window.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    ui::{UiSystems, VisualBox},
    window::WindowResized,
};
use resvg::{tiny_skia, usvg};

use super::{Picture, Plate};
use crate::app::play::Layout;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>().add_systems(
        PostUpdate,
        (
            forget_old_sizes.run_if(
                on_message::<WindowResized>.or_eager(resource_exists_and_changed::<Layout>),
            ),
            paint_sprites.before(bevy::asset::AssetEventSystems),
            (fit_plates, paint_icons)
                .chain()
                .after(UiSystems::Layout)
                .before(bevy::asset::AssetEventSystems),
        )
            .chain(),
    );
}

/// A picture on the board. Its sprite's `custom_size` is in cells.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite = Sprite::sized(Vec2::ONE))]
pub struct Painted(pub Picture);

/// A picture that fills its interface node.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(ImageNode { image_mode: NodeImageMode::Stretch, visual_box: VisualBox::BorderBox, ..default() })]
pub struct Icon(pub Picture);

impl Icon {
    pub fn plate(plate: Plate) -> Self {
        Self(Picture::Plate { plate, unit: 64 })
    }
}

/// What has been painted since sizes last changed.
#[derive(Resource, Default)]
struct Gallery(HashMap<(Picture, UVec2), Handle<Image>>);

#[derive(SystemParam)]
pub(super) struct Painter<'w> {
    gallery: ResMut<'w, Gallery>,
    images: ResMut<'w, Assets<Image>>,
}

impl Painter<'_> {
    pub fn paint(&mut self, picture: Picture, pixels: UVec2) -> Handle<Image> {
        let painted = self.gallery.0.entry((picture, pixels));
        painted
            .or_insert_with(|| self.images.add(rasterise(picture, pixels.max(UVec2::ONE))))
            .clone()
    }
}

fn rasterise(picture: Picture, pixels: UVec2) -> Image {
    let mut canvas = tiny_skia::Pixmap::new(pixels.x, pixels.y).expect("the size is not zero");
    // A drawn picture has no valid SVG when its window is squeezed to nothing.
    if let Ok(tree) = usvg::Tree::from_str(&picture.svg(pixels), &default(), &default()) {
        let scale = pixels.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
        resvg::render(
            &tree,
            tiny_skia::Transform::from_scale(scale.x, scale.y),
            &mut canvas.as_mut(),
        );
    }
    Image::new(
        Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        canvas.take_demultiplied(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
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
        if painted.is_changed() || layout.is_changed() {
            // A sprite that is cut short keeps the image of a whole cell.
            let cells = sprite.custom_size.filter(|_| sprite.rect.is_none()).unwrap_or(Vec2::ONE);
            // A ring grows to many cells across.
            let cells = if painted.0 == Picture::RING { cells * 3.0 } else { cells };
            sprite.image =
                painter.paint(painted.0, (cells * layout.cell_pixels() as f32).round().as_uvec2());
        }
    }
}

/// A plate's corners and rim keep their size in the interface's units.
fn fit_plates(
    mut icons: Query<(&mut Icon, &ComputedNode), Or<(Changed<ComputedNode>, Changed<Icon>)>>,
) {
    for (mut icon, node) in &mut icons {
        if let Picture::Plate { plate, .. } = icon.0 {
            icon.set_if_neq(Icon(Picture::Plate {
                plate,
                unit: (64.0 / node.inverse_scale_factor) as u32,
            }));
        }
    }
}

fn paint_icons(
    mut icons: Query<
        (&Icon, &ComputedNode, &mut ImageNode),
        Or<(Changed<ComputedNode>, Changed<Icon>)>,
    >,
    mut painter: Painter,
) {
    for (icon, node, mut image) in &mut icons {
        let painted = painter.paint(icon.0, node.size.round().as_uvec2());
        if image.image != painted {
            image.image = painted;
        }
    }
}
