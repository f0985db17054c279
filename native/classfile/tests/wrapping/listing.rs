//! An initializer as `noak` reads it, with every offset turned into the number of an instruction.

use noak::reader::attributes::{Code, RawInstruction};
use noak::reader::{Class, cpool};

#[derive(Debug, PartialEq)]
pub struct Listing {
    /// A description, and the instructions that it refers to.
    pub instructions: Vec<Row>,
    pub handlers: Vec<Row>,
    pub frames: Vec<Row>,
    pub lines: Vec<Row>,
    pub variables: Vec<Row>,
}

pub type Row = (String, Vec<usize>);

pub fn initializer(class: &[u8]) -> Listing {
    let class = Class::new(class).unwrap();
    let pool = class.pool();
    let mut methods = class.methods().into_iter().map(Result::unwrap);
    let method =
        methods.find(|method| pool.retrieve(method.name()).unwrap() == "<clinit>").unwrap();
    let code: Code = method.attributes().find_attribute(pool).unwrap().unwrap();
    let decoded: Vec<_> = code.raw_instructions().map(Result::unwrap).collect();
    let starts: Vec<_> = decoded.iter().map(|(start, _)| start.as_u32()).collect();
    let numbered = |(text, offsets): (String, Vec<u32>)| {
        let number = |offset| match starts.binary_search(&offset) {
            Err(end) if end < starts.len() => panic!("{text} points into an instruction"),
            Ok(number) | Err(number) => number,
        };
        let numbers = offsets.into_iter().map(number).collect();
        (text, numbers)
    };

    let instructions = decoded.iter().map(|(start, instruction)| {
        let (text, jumps) = describe(instruction, pool);
        (text, jumps.iter().map(|&jump| start.as_u32().checked_add_signed(jump).unwrap()).collect())
    });
    let handlers = code.exception_handlers().map(|row| {
        let caught = if row.catch_type().is_some() { "class" } else { "any" };
        (caught.into(), [row.start(), row.end(), row.handler()].map(|at| at.as_u32()).into())
    });
    // noak 0.7 misreads the offsets of frames and rejects line numbers, so the tables are read here.
    let table = |name: &str, row: &mut dyn FnMut(&mut Table) -> (String, Vec<u32>)| {
        let mut attributes = code.attributes().into_iter().map(Result::unwrap);
        let found = attributes.find(|attribute| pool.retrieve(attribute.name()).unwrap() == name);
        let mut table = Table(found.map_or(&[0, 0], |attribute| attribute.content()));
        let rows = (0..table.u2()).map(|_| numbered(row(&mut table))).collect();
        assert!(table.0.is_empty());
        rows
    };
    let mut next_frame = 0;
    Listing {
        instructions: instructions.map(numbered).collect(),
        handlers: handlers.map(numbered).collect(),
        frames: table("StackMapTable", &mut |table| table.frame(&mut next_frame)),
        lines: table("LineNumberTable", &mut |table| {
            let [start, line] = [(); 2].map(|()| table.u2());
            (line.to_string(), vec![start])
        }),
        variables: table("LocalVariableTable", &mut |table| {
            let [start, length, rest @ ..] = [(); 5].map(|()| table.u2());
            (format!("{rest:?}"), vec![start, start + length])
        }),
    }
}

fn describe(instruction: &RawInstruction, pool: &cpool::ConstantPool) -> (String, Vec<i32>) {
    match instruction {
        RawInstruction::TableSwitch(switch) => {
            let cases = switch.pairs().map(|pair| (pair.key(), pair.offset()));
            describe_switch(switch.default_offset(), cases)
        }
        RawInstruction::LookupSwitch(switch) => {
            let cases = switch.pairs().map(|pair| (pair.key(), pair.offset()));
            describe_switch(switch.default_offset(), cases)
        }
        RawInstruction::LdCW { index } if pool.get(*index).is_ok() => {
            let cpool::Item::Class(class) = pool.get(*index).unwrap() else { panic!() };
            (format!("{}.class", pool.retrieve(class.name).unwrap().display()), Vec::new())
        }
        RawInstruction::InvokeStatic { index } if pool.get(*index).is_ok() => {
            let cpool::Item::MethodRef(method) = pool.get(*index).unwrap() else { panic!() };
            let class = pool.retrieve(method.class).unwrap().name;
            let member = pool.retrieve(method.name_and_type).unwrap();
            let [class, name, descriptor] =
                [class, member.name, member.descriptor].map(|text| text.to_str().unwrap());
            (format!("{class}.{name}{descriptor}"), Vec::new())
        }
        _ => {
            // Matching the debug form spares a list of the twenty kinds of jump.
            let text = format!("{instruction:?}");
            match text.split_once(" { offset: ") {
                Some((name, rest)) => {
                    (name.into(), vec![rest.trim_end_matches(" }").parse().unwrap()])
                }
                None => (text, Vec::new()),
            }
        }
    }
}

fn describe_switch(default: i32, cases: impl Iterator<Item = (i32, i32)>) -> (String, Vec<i32>) {
    let (keys, mut jumps): (Vec<_>, Vec<_>) = cases.unzip();
    jumps.push(default);
    (format!("Switch {keys:?}"), jumps)
}

struct Table<'a>(&'a [u8]);

impl Table<'_> {
    fn u1(&mut self) -> u32 {
        (*self.0.split_off_first().unwrap()).into()
    }

    fn u2(&mut self) -> u32 {
        self.u1() << 8 | self.u1()
    }

    fn frame(&mut self, next: &mut u32) -> (String, Vec<u32>) {
        let (kind, delta) = match self.u1() {
            short @ 0..128 => (if short < 64 { 251 } else { 247 }, short % 64),
            long => (long, self.u2()),
        };
        let (mut words, mut offsets) = (vec![kind], vec![*next + delta]);
        *next += delta + 1;
        for _ in 0..if kind == 255 { 2 } else { 1 } {
            let types = match kind {
                247 => 1,
                255 => self.u2(),
                _ => kind.saturating_sub(251),
            };
            words.push(types);
            for _ in 0..types {
                words.push(self.u1());
                match words.last() {
                    Some(7) => words.push(self.u2()),
                    Some(8) => offsets.push(self.u2()),
                    _ => {}
                }
            }
        }
        (format!("{words:?}"), offsets)
    }
}
