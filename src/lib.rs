pub mod lab;
pub mod level;
pub mod rules;
pub mod text;
