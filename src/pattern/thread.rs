//! Runs one action and all that it calls, a tick at a time.

use smallvec::{SmallVec, smallvec};

use super::script::{Body, Course};
use super::{Amount, Basis, Call, Expr, Host, Launch, MAX_NESTING, Op, Pattern, Runaway, Script, Shot};

const DEFAULT_SPEED: f64 = 1.0;

pub(super) type Params = SmallVec<[f64; 3]>;

#[derive(Clone, Debug)]
pub(super) struct Thread {
    stack: SmallVec<[Frame; 3]>,
    /// Ticks until it goes on.
    wait: u32,
    previous_direction: Option<f64>,
    previous_speed: Option<f64>,
    /// Of direction, speed, drift x and drift y.
    ramps: [Ramp; 4],
}

#[derive(Clone, Debug)]
struct Frame {
    action: usize,
    next_op: u32,
    /// Runs still to come after this one.
    repeats: u32,
    params: Params,
}

/// A straight change that lands exactly on `target`.
#[derive(Clone, Copy, Debug, Default)]
struct Ramp {
    target: f64,
    per_tick: f64,
    ticks_left: u32,
}

impl Ramp {
    /// A term of 0 lands on the next tick, like a term of 1.
    fn new(from: f64, target: f64, term: u32) -> Self {
        let ticks_left = term.max(1);
        Self { target, per_tick: (target - from) / f64::from(ticks_left), ticks_left }
    }

    fn apply(&mut self, value: &mut f64) {
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
            *value = self.target - self.per_tick * f64::from(self.ticks_left);
        }
    }
}

/// Everything outside the thread that one op can touch.
struct Scope<'a, H> {
    pattern: &'a Pattern,
    body: &'a mut Body,
    host: &'a mut H,
    params: Params,
}

impl<H: Host> Scope<'_, H> {
    fn number(&mut self, expr: &Expr) -> f64 {
        expr.eval(&self.params, self.host)
    }

    /// Truncated, and 0 if negative.
    fn count(&mut self, expr: &Expr) -> u32 {
        self.number(expr) as u32
    }

    fn enter(&mut self, call: &Call) {
        if let Some(params) = &call.params {
            self.params = params.iter().map(|param| self.number(param)).collect();
        }
    }
}

impl Thread {
    pub fn new(action: usize, params: Params) -> Self {
        let stack = smallvec![Frame { action, next_op: 0, repeats: 0, params }];
        Self { stack, wait: 0, previous_direction: None, previous_speed: None, ramps: Default::default() }
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty() && self.ramps.iter().all(|ramp| ramp.ticks_left == 0)
    }

    pub fn tick(
        &mut self,
        pattern: &Pattern,
        body: &mut Body,
        host: &mut impl Host,
        steps: &mut u32,
    ) -> Result<(), Runaway> {
        let Course { direction, speed, drift } = &mut body.course;
        for (ramp, value) in self.ramps.iter_mut().zip([direction, speed, &mut drift.x, &mut drift.y]) {
            ramp.apply(value);
        }
        self.wait = self.wait.saturating_sub(1);
        while let (0, Some(frame)) = (self.wait, self.stack.last_mut()) {
            *steps = steps.checked_sub(1).ok_or(Runaway::Steps)?;
            let ops = &pattern.actions[frame.action];
            let op = ops.get(frame.next_op as usize);
            let params = frame.params.clone();
            frame.next_op += 1;
            // Leaving before the last op runs lets an action end by calling itself, for ever.
            if frame.next_op as usize >= ops.len() {
                match frame.repeats.checked_sub(1) {
                    Some(repeats) => (frame.next_op, frame.repeats) = (0, repeats),
                    None => drop(self.stack.pop()),
                }
            }
            if let Some(op) = op {
                self.run(op, Scope { pattern, body, host, params })?;
            }
        }
        Ok(())
    }

    fn run(&mut self, op: &Op, mut scope: Scope<impl Host>) -> Result<(), Runaway> {
        match op {
            Op::Action(action) => self.call(action, 1, scope)?,
            Op::Repeat { times, action } => self.call(action, scope.count(times), scope)?,
            Op::Fire(fire) => self.fire(fire, scope),
            Op::ChangeDirection { direction, term } => self.turn(direction, scope.count(term), scope),
            Op::ChangeSpeed { speed, term } => self.change_speed(speed, scope.count(term), scope),
            Op::Accel { horizontal, vertical, term } => {
                self.accelerate([horizontal, vertical], scope.count(term), scope)
            }
            Op::Wait(ticks) => self.wait = scope.count(ticks),
            Op::Vanish => scope.body.vanished = true,
        }
        Ok(())
    }

    /// The action runs at least once, even for 0 `times`.
    fn call(&mut self, call: &Call, times: u32, mut scope: Scope<impl Host>) -> Result<(), Runaway> {
        if self.stack.len() >= MAX_NESTING {
            return Err(Runaway::Nesting);
        }
        scope.enter(call);
        self.stack.push(Frame {
            action: call.target,
            next_op: 0,
            repeats: times.saturating_sub(1),
            params: scope.params,
        });
        Ok(())
    }

    fn fire(&mut self, call: &Call, mut scope: Scope<impl Host>) {
        let fire = &scope.pattern.fires[call.target];
        let bullet = &scope.pattern.bullets[fire.bullet.target];
        scope.enter(call);
        let (fire_direction, fire_speed) = self.launch(&fire.launch, &mut scope);
        scope.enter(&fire.bullet);
        let (own_direction, own_speed) = self.launch(&bullet.launch, &mut scope);
        let direction = own_direction.or(fire_direction).unwrap_or_else(|| scope.host.aim());
        let speed = own_speed.or(fire_speed).unwrap_or(DEFAULT_SPEED);
        (self.previous_direction, self.previous_speed) = (Some(direction), Some(speed));

        let course = Course { direction, speed, ..Course::default() };
        let script = bullet.action.map(|action| Script::bullet(Self::new(action, scope.params), course));
        scope.host.fire(Shot { bullet: fire.bullet.target, course, script });
    }

    fn launch(&mut self, launch: &Launch, scope: &mut Scope<impl Host>) -> (Option<f64>, Option<f64>) {
        let speed = launch.speed.as_ref().map(|speed| self.speed(speed, scope));
        (launch.direction.as_ref().map(|direction| self.direction(direction, scope)), speed)
    }

    /// From 0 to 360; it becomes the previous direction.
    fn direction(&mut self, amount: &Amount, scope: &mut Scope<impl Host>) -> f64 {
        let value = scope.number(&amount.value);
        let direction = match amount.basis {
            Basis::Aim => value + scope.host.aim(),
            Basis::Absolute if scope.pattern.horizontal => value - 90.0,
            Basis::Absolute => value,
            Basis::Relative => value + scope.body.course.direction,
            Basis::Sequence => self.previous_direction.map_or_else(|| scope.host.aim(), |previous| value + previous),
        };
        let in_range = (0.0..=360.0).contains(&direction);
        *self.previous_direction.insert(if in_range { direction } else { direction.rem_euclid(360.0) })
    }

    /// It becomes the previous speed.
    fn speed(&mut self, amount: &Amount, scope: &mut Scope<impl Host>) -> f64 {
        let value = scope.number(&amount.value);
        let speed = match amount.basis {
            Basis::Aim | Basis::Absolute => value,
            Basis::Relative => value + scope.body.course.speed,
            Basis::Sequence => self.previous_speed.map_or(DEFAULT_SPEED, |previous| value + previous),
        };
        *self.previous_speed.insert(speed)
    }

    fn turn(&mut self, amount: &Amount, term: u32, mut scope: Scope<impl Host>) {
        let from = scope.body.course.direction;
        let turn = if amount.basis == Basis::Sequence {
            scope.number(&amount.value) * f64::from(term)
        } else {
            // The shorter way; of two equal ways, the one through 0.
            let direct = (self.direction(amount, &mut scope) - from) % 360.0;
            if direct.abs() < 180.0 { direct } else { direct - 360.0_f64.copysign(direct) }
        };
        self.ramps[0] = Ramp::new(from, from + turn, term);
    }

    fn change_speed(&mut self, amount: &Amount, term: u32, mut scope: Scope<impl Host>) {
        let from = scope.body.course.speed;
        let target = match amount.basis {
            Basis::Sequence => from + scope.number(&amount.value) * f64::from(term),
            _ => self.speed(amount, &mut scope),
        };
        self.ramps[1] = Ramp::new(from, target, term);
    }

    fn accelerate(&mut self, [horizontal, vertical]: [&Option<Amount>; 2], term: u32, mut scope: Scope<impl Host>) {
        let sideways = scope.pattern.horizontal;
        let axes = if sideways { [(vertical, 1.0), (horizontal, -1.0)] } else { [(horizontal, 1.0), (vertical, 1.0)] };
        for (axis, (amount, sign)) in axes.into_iter().enumerate() {
            let Some(amount) = amount else { continue };
            let (from, value) = (scope.body.course.drift[axis], scope.number(&amount.value) * sign);
            let target = match amount.basis {
                Basis::Aim | Basis::Absolute => value,
                Basis::Relative => from + value,
                Basis::Sequence => from + value * f64::from(term),
            };
            self.ramps[2 + axis] = Ramp::new(from, target, term);
        }
    }
}
