//! Runs one action and all that it calls, a tick at a time.
//!
//! Any expression may draw `$rand`, so old replays pin the order in which an op evaluates its expressions:
//!
//! - `<times>` and `<term>` come before the rest of their element.
//! - A shot takes the fire's parameters, speed and direction, and then the bullet's parameters, speed and direction.
//!   The fire's are evaluated even if the bullet overrides them.
//! - `<accel>` takes the field's x before its y.

use smallvec::{SmallVec, smallvec};

use super::course::{Course, CourseChanges, Ramp};
use super::expression::{Expr, Variables};
use super::limits::{Budget, MAX_NESTING, Runaway};
use super::program::{Amount, Basis, Call, Launch, Op, Pattern};

/// The speed of a shot that is given none, in units a tick.
const DEFAULT_SPEED: f64 = 1.0;

/// The values of `$1`, `$2` and so on.
pub type Params = SmallVec<[f64; 3]>;

/// What an interpreter asks of the object's surroundings.
pub trait Environment: Variables {
    /// The direction from the object to the player, in degrees.
    fn aim(&self) -> f64;
    /// Launches the bullet with this index, which runs `action` if it has one.
    fn launch(&mut self, bullet: usize, course: Course, action: Option<Interpreter>);
    /// Is told that an expression gave an infinite value, or one that is not a number.
    fn note_not_finite(&mut self);
}

/// The state that all the interpreters of one object share.
#[derive(Clone, Debug)]
pub struct Body {
    pub course: Course,
    pub has_vanished: bool,
}

impl Body {
    pub fn new(course: Course) -> Self {
        Self { course, has_vanished: false }
    }
}

#[derive(Clone, Debug)]
pub struct Interpreter {
    stack: SmallVec<[StackFrame; 3]>,
    /// How many ticks are left of the last `<wait>`.
    wait: u32,
    /// A `sequence` direction is measured from this one.
    previous_direction: Option<f64>,
    /// A `sequence` speed is measured from this one.
    previous_speed: Option<f64>,
    changes: CourseChanges,
}

/// An action that has been called and has ops left to run.
#[derive(Clone, Debug)]
struct StackFrame {
    action: usize,
    next_op: u32,
    /// How many times the action runs again after this time.
    repeats_left: u32,
    params: Params,
}

/// Everything outside the interpreter that one op can touch.
struct Scope<'a, E> {
    pattern: &'a Pattern,
    body: &'a mut Body,
    environment: &'a mut E,
    params: Params,
    /// How many terms the op has evaluated.
    terms: &'a mut usize,
}

impl<E: Environment> Scope<'_, E> {
    fn eval(&mut self, expr: &Expr) -> f64 {
        *self.terms += expr.term_count();
        let value = expr.eval(&self.params, self.environment);
        if !value.is_finite() {
            self.environment.note_not_finite();
        }
        value
    }

    /// Evaluates a number of ticks or repeats. A fraction is cut off, and a negative number counts as 0.
    fn eval_count(&mut self, expr: &Expr) -> u32 {
        self.eval(expr) as u32
    }

    /// Puts the call's parameters in force, if it has its own.
    fn pass_params(&mut self, call: &Call) {
        if let Some(params) = &call.params {
            self.params = params.iter().map(|param| self.eval(param)).collect();
        }
    }
}

impl Interpreter {
    pub fn new(action: usize, params: Params) -> Self {
        let stack = smallvec![StackFrame { action, next_op: 0, repeats_left: 0, params }];
        Self { stack, wait: 0, previous_direction: None, previous_speed: None, changes: CourseChanges::default() }
    }

    /// Begins again with a top action, and keeps the memory that it has.
    pub fn restart(&mut self, action: usize) {
        let mut stack = std::mem::take(&mut self.stack);
        *self = Self::new(action, Params::new());
        stack.clear();
        stack.append(&mut self.stack);
        self.stack = stack;
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty() && self.changes.are_finished()
    }

    /// The ticks that are left of the last `<wait>`.
    pub fn wait(&self) -> u32 {
        self.wait
    }

    /// Runs ops until the next `<wait>` or the end. Each one is paid for from the `budget`.
    #[inline]
    pub fn tick(
        &mut self,
        pattern: &Pattern,
        body: &mut Body,
        environment: &mut impl Environment,
        budget: &mut Budget,
    ) -> Result<(), Runaway> {
        self.changes.advance(&mut body.course);
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 { Ok(()) } else { self.run_ops(pattern, body, environment, budget) }
    }

    /// On most ticks a script only waits, so this is kept out of the loop over all scripts.
    #[inline(never)]
    fn run_ops(
        &mut self,
        pattern: &Pattern,
        body: &mut Body,
        environment: &mut impl Environment,
        budget: &mut Budget,
    ) -> Result<(), Runaway> {
        while self.wait == 0
            && let Some(frame) = self.stack.last_mut()
        {
            budget.take_element()?;
            let ops = &pattern.actions[frame.action];
            let op = ops.get(frame.next_op as usize);
            let params = frame.params.clone();
            frame.next_op += 1;
            // An action leaves the stack before its last op runs, so that it can end by calling itself for ever.
            if frame.next_op as usize >= ops.len() {
                if frame.repeats_left > 0 {
                    frame.repeats_left -= 1;
                    frame.next_op = 0;
                } else {
                    self.stack.pop();
                }
            }
            if let Some(op) = op {
                let mut terms = 0;
                self.run(op, Scope { pattern, body, environment, params, terms: &mut terms })?;
                budget.take_terms(terms)?;
            }
        }
        Ok(())
    }

    fn run(&mut self, op: &Op, mut scope: Scope<impl Environment>) -> Result<(), Runaway> {
        match op {
            Op::Action(action) => self.call(action, 1, scope)?,
            Op::Repeat { times, action } => self.call(action, scope.eval_count(times), scope)?,
            Op::Fire(fire) => self.fire(fire, scope),
            Op::ChangeDirection { direction, term } => self.change_direction(direction, scope.eval_count(term), scope),
            Op::ChangeSpeed { speed, term } => self.change_speed(speed, scope.eval_count(term), scope),
            Op::Accel { horizontal, vertical, term } => {
                self.accelerate(horizontal.as_ref(), vertical.as_ref(), scope.eval_count(term), scope);
            }
            Op::Wait(ticks) => self.wait = scope.eval_count(ticks),
            Op::Vanish => scope.body.has_vanished = true,
        }
        Ok(())
    }

    /// Starts an action. It runs at least once, even if `times` is 0.
    fn call(&mut self, call: &Call, times: u32, mut scope: Scope<impl Environment>) -> Result<(), Runaway> {
        if self.stack.len() >= MAX_NESTING {
            return Err(Runaway::Nesting);
        }
        scope.pass_params(call);
        let repeats_left = times.saturating_sub(1);
        self.stack.push(StackFrame { action: call.target, next_op: 0, repeats_left, params: scope.params });
        Ok(())
    }

    fn fire(&mut self, call: &Call, mut scope: Scope<impl Environment>) {
        let fire = &scope.pattern.fires[call.target];
        let bullet = &scope.pattern.bullets[fire.bullet.target];
        scope.pass_params(call);
        let (fire_direction, fire_speed) = self.eval_launch(&fire.launch, &mut scope);
        scope.pass_params(&fire.bullet);
        let (bullet_direction, bullet_speed) = self.eval_launch(&bullet.launch, &mut scope);
        let direction = bullet_direction.or(fire_direction).unwrap_or_else(|| scope.environment.aim());
        let speed = bullet_speed.or(fire_speed).unwrap_or(DEFAULT_SPEED);
        self.previous_direction = Some(direction);
        self.previous_speed = Some(speed);

        let course = Course { direction, speed, ..Course::default() };
        let action = bullet.action.map(|action| Self::new(action, scope.params));
        scope.environment.launch(fire.bullet.target, course, action);
    }

    /// Evaluates the direction and the speed, for those that the element gives.
    fn eval_launch(&mut self, launch: &Launch, scope: &mut Scope<impl Environment>) -> (Option<f64>, Option<f64>) {
        let speed = launch.speed.as_ref().map(|speed| self.eval_speed(speed, scope));
        let direction = launch.direction.as_ref().map(|direction| self.eval_direction(direction, scope));
        (direction, speed)
    }

    /// Evaluates a direction, from 0 to 360 degrees, and remembers it as the previous one.
    fn eval_direction(&mut self, amount: &Amount, scope: &mut Scope<impl Environment>) -> f64 {
        let value = scope.eval(&amount.value);
        let mut direction = match amount.basis {
            Basis::Aim => value + scope.environment.aim(),
            Basis::Absolute if scope.pattern.horizontal => value - 90.0,
            Basis::Absolute => value,
            Basis::Relative => value + scope.body.course.direction,
            Basis::Sequence => match self.previous_direction {
                Some(previous) => value + previous,
                None => scope.environment.aim(),
            },
        };
        if !(0.0..=360.0).contains(&direction) {
            direction = direction.rem_euclid(360.0);
        }
        self.previous_direction = Some(direction);
        direction
    }

    /// Evaluates a speed, and remembers it as the previous one.
    fn eval_speed(&mut self, amount: &Amount, scope: &mut Scope<impl Environment>) -> f64 {
        let value = scope.eval(&amount.value);
        let speed = match amount.basis {
            Basis::Aim | Basis::Absolute => value,
            Basis::Relative => value + scope.body.course.speed,
            Basis::Sequence => self.previous_speed.map_or(DEFAULT_SPEED, |previous| value + previous),
        };
        self.previous_speed = Some(speed);
        speed
    }

    fn change_direction(&mut self, amount: &Amount, term: u32, mut scope: Scope<impl Environment>) {
        let from = scope.body.course.direction;
        let turn = if amount.basis == Basis::Sequence {
            scope.eval(&amount.value) * f64::from(term)
        } else {
            // The object turns the shorter way. If both ways are equal, it turns through 0.
            let direct = (self.eval_direction(amount, &mut scope) - from) % 360.0;
            if direct.abs() < 180.0 { direct } else { direct - 360.0_f64.copysign(direct) }
        };
        self.changes.direction = Ramp::new(from, from + turn, term);
    }

    fn change_speed(&mut self, amount: &Amount, term: u32, mut scope: Scope<impl Environment>) {
        let from = scope.body.course.speed;
        let target = match amount.basis {
            Basis::Sequence => from + scope.eval(&amount.value) * f64::from(term),
            _ => self.eval_speed(amount, &mut scope),
        };
        self.changes.speed = Ramp::new(from, target, term);
    }

    fn accelerate(
        &mut self,
        horizontal: Option<&Amount>,
        vertical: Option<&Amount>,
        term: u32,
        mut scope: Scope<impl Environment>,
    ) {
        // A pattern for a game that scrolls sideways is given a quarter turn.
        let axes = if scope.pattern.horizontal {
            [(vertical, 1.0), (horizontal, -1.0)]
        } else {
            [(horizontal, 1.0), (vertical, 1.0)]
        };
        for (axis, (amount, sign)) in axes.into_iter().enumerate() {
            let Some(amount) = amount else { continue };
            let from = scope.body.course.drift[axis];
            let value = scope.eval(&amount.value) * sign;
            let target = match amount.basis {
                Basis::Aim | Basis::Absolute => value,
                Basis::Relative => from + value,
                Basis::Sequence => from + value * f64::from(term),
            };
            self.changes.drift[axis] = Ramp::new(from, target, term);
        }
    }
}
