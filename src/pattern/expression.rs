//! Parses and evaluates BulletML's expressions: numbers, `$rank`, `$rand`, `$1` to `$9`, `+ - * / %` and brackets.

use std::str::FromStr;

use smallvec::SmallVec;

use super::limits::MAX_NESTING;

/// This limit on an expression's length bounds the cost of one step of a pattern.
const MAX_TERMS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Term {
    Number(f64),
    Rank,
    Rand,
    /// Parameters are counted from 0, so this is 0 for `$1`.
    Param(u8),
    Negate,
    Operator(char),
}

/// Gives an expression the values of `$rank` and `$rand`.
pub trait Variables {
    fn rank(&self) -> f64;
    fn random(&mut self) -> f64;
}

/// Stands in for a game, for an expression that is tried without one.
struct SampleVariables {
    rank: f64,
    last_random: f64,
}

impl Variables for SampleVariables {
    fn rank(&self) -> f64 {
        self.rank
    }

    fn random(&mut self) -> f64 {
        self.last_random = (self.last_random + std::f64::consts::LN_2).fract();
        self.last_random
    }
}

/// An expression in postfix order.
#[derive(Clone, Debug, PartialEq)]
pub struct Expr(Vec<Term>);

impl Expr {
    pub(super) fn term_count(&self) -> usize {
        self.0.len()
    }

    /// Whether the value is infinite or not a number, whatever `$rand` and the parameters are. Without a `rank`, that
    /// must hold whatever `$rank` is too.
    pub fn is_never_finite(&self, rank: Option<f64>) -> bool {
        // These values are irrational and all differ, so that no divisor is zero by chance.
        let params: [f64; 9] = std::array::from_fn(|index| (index as f64 + std::f64::consts::PI).sqrt());
        let rank = rank.unwrap_or(std::f64::consts::FRAC_1_PI);
        !self.eval(&params, &mut SampleVariables { rank, last_random: 0.0 }).is_finite()
    }

    /// Evaluates the expression. A parameter that was not passed is 1.
    ///
    /// Each `$rand` draws once, from left to right. Old replays pin the number and the order of these
    /// draws, so no term may be skipped, folded or moved.
    pub fn eval(&self, params: &[f64], variables: &mut impl Variables) -> f64 {
        // The top of the stack of operands is kept apart from the rest.
        let mut top = 0.0_f64;
        let mut below = SmallVec::<[f64; 8]>::new();
        for &term in &self.0 {
            let operand = match term {
                Term::Number(number) => number,
                Term::Rank => variables.rank(),
                Term::Rand => variables.random(),
                Term::Param(index) => params.get(usize::from(index)).copied().unwrap_or(1.0),
                Term::Negate => {
                    top = -top;
                    continue;
                }
                Term::Operator(operator) => {
                    top = operate(below.pop().unwrap_or(0.0), operator, top);
                    continue;
                }
            };
            below.push(top);
            top = operand;
        }
        top
    }
}

fn operate(left: f64, operator: char, right: f64) -> f64 {
    match operator {
        '+' => left + right,
        '-' => left - right,
        '*' => left * right,
        '/' => left / right,
        _ => left % right,
    }
}

impl FromStr for Expr {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parser = Parser { rest: text, terms: Vec::new() };
        parser.sum(0)?;
        if !parser.rest.trim().is_empty() {
            return Err(parser.expected("an operator"));
        }
        Ok(Self(parser.terms))
    }
}

/// A recursive descent parser, which emits terms in postfix order.
struct Parser<'a> {
    /// The text that has not been read yet.
    rest: &'a str,
    terms: Vec<Term>,
}

impl Parser<'_> {
    fn sum(&mut self, depth: usize) -> Result<(), String> {
        self.product(depth)?;
        while let Some(operator) = self.take_any("+-") {
            self.product(depth)?;
            self.emit(Term::Operator(operator))?;
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<(), String> {
        self.factor(depth)?;
        while let Some(operator) = self.take_any("*/%") {
            self.factor(depth)?;
            self.emit(Term::Operator(operator))?;
        }
        Ok(())
    }

    fn factor(&mut self, depth: usize) -> Result<(), String> {
        if depth > MAX_NESTING {
            return Err(format!("the expression nests deeper than the limit of {MAX_NESTING}"));
        }
        match self.take_any("+-($") {
            Some('+') => self.factor(depth + 1),
            Some('-') => {
                self.factor(depth + 1)?;
                self.emit(Term::Negate)
            }
            Some('(') => {
                self.sum(depth + 1)?;
                if self.take_any(")").is_none() {
                    return Err(self.expected("`)`"));
                }
                Ok(())
            }
            Some(_) => self.variable().and_then(|term| self.emit(term)),
            None => self.number().and_then(|term| self.emit(term)),
        }
    }

    fn variable(&mut self) -> Result<Term, String> {
        match self.take_while(char::is_alphanumeric).as_bytes() {
            b"rank" => Ok(Term::Rank),
            b"rand" => Ok(Term::Rand),
            [digit @ b'1'..=b'9'] => Ok(Term::Param(digit - b'1')),
            _ => Err("the variables are `$rank`, `$rand` and `$1` to `$9`".to_owned()),
        }
    }

    fn number(&mut self) -> Result<Term, String> {
        let error = self.expected("a number");
        self.take_while(|c| c.is_ascii_digit() || c == '.').parse().map(Term::Number).map_err(|_| error)
    }

    fn emit(&mut self, term: Term) -> Result<(), String> {
        self.terms.push(term);
        if self.terms.len() > MAX_TERMS {
            return Err(format!("the expression has more terms than the limit of {MAX_TERMS}"));
        }
        Ok(())
    }

    /// Skips spaces, and takes the next character if it is one of the ASCII `symbols`.
    fn take_any(&mut self, symbols: &str) -> Option<char> {
        self.rest = self.rest.trim_start();
        let symbol = self.rest.chars().next().filter(|&next| symbols.contains(next))?;
        self.rest = &self.rest[1..];
        Some(symbol)
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &str {
        let end = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    fn expected(&self, what: &str) -> String {
        match self.rest.trim().chars().take(20).collect::<String>().as_str() {
            "" => format!("expected {what}, but the expression ends"),
            found => format!("expected {what} at `{found}`"),
        }
    }
}
