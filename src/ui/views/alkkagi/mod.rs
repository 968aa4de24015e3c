//! Alkkagi on a go board: each turn is the aim, the shot, and a moment's rest.

mod advice;
mod camera;
mod close_up;
mod danger;
mod editor;
mod explore;
mod fan;
mod flight;
mod ghost;
mod heat;
mod job;
mod map;
mod overlays;
mod panel;
mod plot;
mod rest;
mod shot_list;
mod sling;
mod table;
mod view;

pub use view::AlkkagiView;
