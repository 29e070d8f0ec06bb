//! A compiled pattern, in which labels have become indices and expressions have been parsed.

use super::expression::Expr;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pattern {
    pub actions: Vec<Vec<Op>>,
    pub fires: Vec<Fire>,
    pub bullets: Vec<Bullet>,
    /// The actions that an emitter runs, side by side.
    pub tops: Vec<usize>,
    /// Whether the pattern was written for a game that scrolls sideways.
    pub horizontal: bool,
}

/// One element of an action. A `term` is the number of ticks that a change takes.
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

/// A use of an action, a fire or a bullet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    /// The index of what is used, in the pattern's list of its kind.
    pub target: usize,
    /// A reference replaces the parameters in force. An element that is written in place has `None`, and keeps them.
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
    /// A bullet's own direction and speed override those of the `<fire>`.
    pub launch: Launch,
    /// The index of the action that the bullet runs.
    pub action: Option<usize>,
}

/// The direction and the speed that an element gives a shot.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    pub direction: Option<Amount>,
    pub speed: Option<Amount>,
}

/// A direction, a speed or an acceleration, with its `type` attribute.
#[derive(Clone, Debug, PartialEq)]
pub struct Amount {
    pub basis: Basis,
    pub value: Expr,
}

/// What an [`Amount`] is measured from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// The amount is added to the direction of the player.
    Aim,
    Absolute,
    /// The amount is added to the object's own direction or speed.
    Relative,
    /// The amount is added to that of the previous shot. In a change, it is added on every tick.
    Sequence,
}
