//! A pattern after compiling: labels have become indices, and expressions are parsed.

use super::Expr;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pattern {
    pub actions: Vec<Vec<Op>>,
    pub fires: Vec<Fire>,
    pub bullets: Vec<Bullet>,
    /// The actions that an emitter runs, side by side.
    pub tops: Vec<usize>,
    /// Written for a game that scrolls sideways.
    pub horizontal: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Action(Call),
    Repeat { times: Expr, action: Call },
    Fire(Call),
    ChangeDirection { direction: Amount, term: Expr },
    ChangeSpeed { speed: Amount, term: Expr },
    Accel { horizontal: Option<Amount>, vertical: Option<Amount>, term: Expr },
    Wait(Expr),
    Vanish,
}

/// An action, fire or bullet, by its index.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    pub target: usize,
    /// A reference replaces the parameters in force; an element written in place keeps them.
    pub params: Option<Vec<Expr>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fire {
    pub launch: Launch,
    pub bullet: Call,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bullet {
    pub label: Option<String>,
    /// Overrides the fire's.
    pub launch: Launch,
    pub action: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    pub direction: Option<Amount>,
    pub speed: Option<Amount>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Amount {
    pub basis: Basis,
    pub value: Expr,
}

/// What an [`Amount`] is measured from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Aim,
    Absolute,
    /// The object's own direction or speed.
    Relative,
    /// The previous shot; in a change, the previous tick.
    Sequence,
}
