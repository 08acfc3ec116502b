//! The points on which one game of Pirates may be ruled differently from another.

#[derive(Clone, Copy, Debug)]
pub struct Rulings {
    /// A ship must face her target to make contact (rule 18).
    pub(crate) contact_needs_facing: bool,
    /// An Oarsman fills a cargo space, like the rest of the crew (rule 24).
    pub(crate) oarsman_fills_space: bool,
    /// A tow lies bow to stern, and docks only in a berth (rule 29).
    pub(crate) tow_lies_astern: bool,
    /// Dock-and-move works at wild islands too (rule 34).
    pub(crate) dock_and_move_anywhere: bool,
    /// A ship's own shot earns a free move only if she also moved (rule 35). It is false in version 1 of the rules.
    pub(crate) free_move_needs_move: bool,
}

impl Rulings {
    /// `source_rules` is the scenario key of that name.
    pub(crate) fn new(source_rules: bool) -> Self {
        Self {
            contact_needs_facing: source_rules,
            oarsman_fills_space: source_rules,
            tow_lies_astern: source_rules,
            dock_and_move_anywhere: source_rules,
            free_move_needs_move: true,
        }
    }

    /// As they stood in an earlier version of the rules, if that was different.
    pub(crate) fn in_version(self, version: u32) -> Option<Self> {
        (version < 2).then_some(Self { free_move_needs_move: false, ..self })
    }
}
