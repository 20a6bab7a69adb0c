//! Orders a WebAssembly module's functions so that it compresses well. Gzip finds a repeat only
//! within 32 kB, and `wasm-bindgen` sorts functions by size, which keeps similar ones far apart.

use anyhow::Result;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, FunctionSectionReader, Operator, Parser, Payload, TypeRef, validate,
};

/// A call to a function below this index takes one byte less.
const SHORT_INDEXES: usize = 128;
/// Functions are similar if they share runs of this many bytes.
const RUN_BYTES: usize = 8;
/// A run that more functions have is nearby in any order.
const MOST_SHARERS: usize = 40;
/// A function's pull on those like it halves with each stretch of this length placed after it.
const HALF_LIFE_BYTES: f32 = 4000.0;

pub fn for_gzip(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut bodies, mut calls) = (0, Vec::new(), HashMap::<usize, u32>::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => {
                bodies.push(body.as_bytes());
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        *calls.entry(function_index as usize).or_default() += 1;
                    }
                }
            }
            _ => {}
        }
    }
    let mut most_called = Vec::from_iter(0..bodies.len());
    most_called.sort_by_key(|body| Reverse(calls.get(&(imports + body))));
    let rest = most_called.split_off(SHORT_INDEXES.saturating_sub(imports).min(bodies.len()));
    let order = [most_called, rest].map(|group| by_similarity(group, &bodies)).concat();

    let mut new_indexes = Vec::from_iter(0..(imports + bodies.len()) as u32);
    for (place, body) in order.iter().enumerate() {
        new_indexes[imports + body] = (imports + place) as u32;
    }
    let mut reordered = Module::new();
    Reordering { order, new_indexes }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    validate(reordered.as_slice())?;
    Ok(reordered.finish())
}

/// Each function of `group` is followed by the one most like those just before it.
fn by_similarity(mut group: Vec<usize>, bodies: &[&[u8]]) -> Vec<usize> {
    let runs = |body: usize| BTreeSet::from_iter(bodies[body].windows(RUN_BYTES));
    let mut sharers = HashMap::<&[u8], Vec<usize>>::new();
    for &body in &group {
        runs(body).into_iter().for_each(|run| sharers.entry(run).or_default().push(body));
    }
    // Otherwise the longest functions, which share something with all, would always come next.
    let weights = Vec::from_iter(bodies.iter().map(|body| (body.len() as f32).powf(-0.7)));
    let (mut order, mut pull) = (Vec::new(), vec![0.0_f32; bodies.len()]);
    while let Some(next) =
        (0..group.len()).max_by(|&a, &b| pull[group[a]].total_cmp(&pull[group[b]]))
    {
        let body = group.swap_remove(next);
        order.push(body);
        let fading = 0.5_f32.powf(bodies[body].len() as f32 / HALF_LIFE_BYTES);
        pull.iter_mut().for_each(|pull| *pull *= fading);
        for all in runs(body).iter().map(|run| &sharers[run]).filter(|it| it.len() < MOST_SHARERS) {
            all.iter().for_each(|&other| pull[other] += weights[other] / all.len() as f32);
        }
    }
    order
}

struct Reordering {
    /// The old place of each function body, in the new order.
    order: Vec<usize>,
    /// By old index, which counts imported functions too.
    new_indexes: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.new_indexes[index as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &body in &self.order {
            functions.function(types[body]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for body in self.order.clone() {
            self.parse_function_body(code, bodies[body].clone())?;
        }
        Ok(())
    }
}
