use serde::{Deserialize, Serialize};

/// The names of an engine's options as the user gave them. Empty if that is the order that they have without it.
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize)]
pub struct OptionOrder(pub(super) Vec<String>);

impl OptionOrder {
    pub fn is_usual(&self) -> bool {
        self.0.is_empty()
    }
}

/// Format 1 kept no order, and a league that it stored must still find its players unchanged in their file.
impl PartialEq for OptionOrder {
    fn eq(&self, _: &OptionOrder) -> bool {
        true
    }
}

impl std::hash::Hash for OptionOrder {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}
