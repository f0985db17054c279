//! Builds class files around generated initializers. They are well-formed, but need not pass the verifier.

use proptest::prelude::*;
use proptest::sample::{Index, select};

pub const RETURN: u8 = 177;
const TEXTS: [&str; 8] = [
    "Sample",
    "<clinit>",
    "()V",
    "Code",
    "StackMapTable",
    "LineNumberTable",
    "LocalVariableTable",
    "Other",
];
/// The texts, a class, and a long, which takes two slots.
pub const POOL_COUNT: usize = TEXTS.len() + 4;
const THIS_CLASS: usize = TEXTS.len() + 1;

/// A place in the code is an [`Index`] into the instructions.
#[derive(Clone, Debug)]
pub enum Instruction {
    Plain(Vec<u8>),
    Jump(u8, Index),
    WideJump(u8, Index),
    Table(Index, Vec<Index>),
    Lookup(Index, Vec<Index>),
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub major: usize,
    pub instructions: Vec<Instruction>,
    pub handlers: Vec<[Index; 3]>,
    /// Where each frame stands, its form, and the `new` that its types refer to.
    pub frames: Vec<(Index, u8, Index)>,
    pub lines: Vec<Index>,
    pub variables: Vec<[Index; 2]>,
    pub spare_constants: usize,
    pub has_unknown_attribute: bool,
}

fn instruction() -> impl Strategy<Value = Instruction> {
    let opcodes = |opcodes: Vec<u8>, operands: usize| {
        // Operands that look like a return or a switch catch a wrong instruction length.
        (select(opcodes), prop::collection::vec(select(vec![RETURN, 170, 167]), operands))
            .prop_map(|(opcode, operands)| Instruction::Plain([vec![opcode], operands].concat()))
    };
    let without_operands = (0..=15).chain(26..=53).chain(59..=131).chain(133..=152);
    let targets = || prop::collection::vec(any::<Index>(), 1..5);
    let whole = vec![
        vec![188, 10],
        vec![185, 0, RETURN, 1, 0],
        vec![186, 0, RETURN, 0, 0],
        vec![196, 21, RETURN, RETURN],
        vec![196, 132, RETURN, RETURN, RETURN, RETURN],
    ];
    prop_oneof![
        opcodes(vec![RETURN], 0),
        opcodes(without_operands.chain(172..=176).chain([190, 191, 194, 195]).collect(), 0),
        opcodes([16, 18, 169].into_iter().chain(21..=25).chain(54..=58).collect(), 1),
        opcodes([17, 19, 20, 132, 187, 189, 192, 193].into_iter().chain(178..=184).collect(), 2),
        opcodes(vec![197], 3),
        select(whole).prop_map(Instruction::Plain),
        (select((153..=168).chain([198, 199]).collect::<Vec<u8>>()), any::<Index>())
            .prop_map(|(opcode, to)| Instruction::Jump(opcode, to)),
        (200..=201u8, any::<Index>()).prop_map(|(opcode, to)| Instruction::WideJump(opcode, to)),
        (any::<Index>(), targets()).prop_map(|(other, cases)| Instruction::Table(other, cases)),
        (any::<Index>(), targets()).prop_map(|(other, cases)| Instruction::Lookup(other, cases)),
    ]
}

pub fn program() -> impl Strategy<Value = Program> {
    use prop::collection::vec;
    let tables = (
        vec(any::<[Index; 3]>(), 0..4),
        vec(any::<(Index, u8, Index)>(), 0..8),
        vec(any::<Index>(), 0..4),
        vec(any::<[Index; 2]>(), 0..4),
    );
    (46..=70usize, vec(instruction(), 1..60), tables).prop_map(
        |(major, instructions, (handlers, frames, lines, variables))| Program {
            major,
            instructions,
            handlers,
            frames: if major >= 50 { frames } else { Vec::new() },
            lines,
            variables,
            ..Program::default()
        },
    )
}

fn u2s(values: &[usize]) -> Vec<u8> {
    values.iter().flat_map(|&value| u16::try_from(value).unwrap().to_be_bytes()).collect()
}

fn block(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_be_bytes(), bytes].concat()
}

fn table(rows: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let rows: Vec<_> = rows.into_iter().collect();
    [u2s(&[rows.len()]), rows.concat()].concat()
}

fn text(text: &str) -> usize {
    1 + TEXTS.iter().position(|known| *known == text).unwrap()
}

fn attribute(name: &str, body: &[u8]) -> Vec<u8> {
    [u2s(&[text(name)]), block(body)].concat()
}

impl Program {
    pub fn of_code(code: Vec<u8>) -> Self {
        Self { major: 52, instructions: vec![Instruction::Plain(code)], ..Self::default() }
    }

    pub fn class_file(&self) -> Vec<u8> {
        let mut class = vec![0xCA, 0xFE, 0xBA, 0xBE];
        class.extend(u2s(&[0, self.major, POOL_COUNT + self.spare_constants]));
        for text in TEXTS {
            class.extend([&[1], &u2s(&[text.len()])[..], text.as_bytes()].concat());
        }
        class.extend([7, 0, 1, 5, 1, 2, 3, 4, 5, 6, 7, 8]);
        class.extend([3, 0, 0, 0, 0].repeat(self.spare_constants));
        class.extend(u2s(&[0x21, THIS_CLASS, THIS_CLASS, 1, THIS_CLASS]));
        let other = || attribute("Other", b"kept as it is");
        let member = |name, attributes: Vec<Vec<u8>>| {
            [u2s(&[8, text(name), text("()V")]), table(attributes)].concat()
        };
        let code = || attribute("Code", &self.code_attribute());
        class.extend(table([member("Other", vec![other()])]));
        class.extend(table([
            member("Other", vec![code()]),
            member("<clinit>", vec![other(), code(), other()]),
        ]));
        class.extend(table([other()]));
        class
    }

    fn code_attribute(&self) -> Vec<u8> {
        let (_, starts) = self.assemble(&[0]);
        let (code, _) = self.assemble(&starts);
        let at = |place: &Index| *place.get(&starts);
        let range = |from: &Index, to: &Index| {
            let ends = starts.iter().copied().chain([code.len()]);
            [at(from), *to.get(&ends.filter(|&end| end > at(from)).collect::<Vec<_>>())]
        };
        let handlers = self
            .handlers
            .iter()
            .map(|[from, to, handler]| u2s(&[range(from, to), [at(handler), THIS_CLASS]].concat()));
        let lines = self.lines.iter().enumerate().map(|(line, place)| u2s(&[at(place), line]));
        let variables = self.variables.iter().enumerate().map(|(slot, [from, to])| {
            let [start, end] = range(from, to);
            u2s(&[start, end - start, 1, 1, slot])
        });
        let mut attributes = vec![
            attribute("LineNumberTable", &table(lines)),
            attribute("LocalVariableTable", &table(variables)),
        ];
        if !self.frames.is_empty() {
            attributes.push(attribute("StackMapTable", &self.frame_table(&starts)));
        }
        if self.has_unknown_attribute {
            attributes.push(attribute("Other", &[]));
        }
        [u2s(&[0, 0]), block(&code), table(handlers), table(attributes)].concat()
    }

    /// The code, and where each instruction starts. The first pass only serves to learn the latter.
    fn assemble(&self, known_starts: &[usize]) -> (Vec<u8>, Vec<usize>) {
        let (mut code, mut starts) = (Vec::new(), Vec::new());
        for instruction in &self.instructions {
            let start = code.len();
            starts.push(start);
            let offset = |to: &Index| *to.get(known_starts) as i32 - start as i32;
            let (opcode, padding, words) = match instruction {
                Instruction::Plain(bytes) => {
                    code.extend(bytes);
                    continue;
                }
                Instruction::Jump(opcode, to) => {
                    code.push(*opcode);
                    code.extend((offset(to) as i16).to_be_bytes());
                    continue;
                }
                Instruction::WideJump(opcode, to) => (*opcode, 0, vec![offset(to)]),
                Instruction::Table(other, cases) => {
                    let head = [offset(other), 1, cases.len() as i32];
                    (170, 3 - start % 4, head.into_iter().chain(cases.iter().map(offset)).collect())
                }
                Instruction::Lookup(other, cases) => {
                    let head = [offset(other), cases.len() as i32];
                    let pairs = (0..).zip(cases).flat_map(|(key, to)| [key, offset(to)]);
                    (171, 3 - start % 4, head.into_iter().chain(pairs).collect())
                }
            };
            code.push(opcode);
            code.extend(vec![0; padding]);
            code.extend(words.into_iter().flat_map(i32::to_be_bytes));
        }
        (code, starts)
    }

    fn frame_table(&self, starts: &[usize]) -> Vec<u8> {
        let mut frames: Vec<_> =
            self.frames.iter().map(|(at, form, new)| (*at.get(starts), form, new)).collect();
        frames.sort_by_key(|frame| frame.0);
        frames.dedup_by_key(|frame| frame.0);
        let mut next = 0;
        table(frames.into_iter().map(|(at, form, new)| {
            let delta = at - std::mem::replace(&mut next, at + 1);
            let uninitialized = [vec![8], u2s(&[*new.get(starts)])].concat();
            let object = [vec![7], u2s(&[THIS_CLASS])].concat();
            let long = |kind: u8, rest: Vec<u8>| [vec![kind], u2s(&[delta]), rest].concat();
            match form % 7 {
                0 if delta < 64 => vec![delta as u8],
                1 if delta < 64 => [vec![64 + delta as u8], uninitialized].concat(),
                2 => long(247, object),
                3 => long(248 + form % 3, Vec::new()),
                4 => long(254, [uninitialized, vec![4], object].concat()),
                5 => long(255, [table([object, vec![1]]), table([uninitialized])].concat()),
                _ => long(251, Vec::new()),
            }
        }))
    }
}
