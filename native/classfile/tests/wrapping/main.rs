//! The rewriter on generated class files. The seed is fixed, so a failure repeats.

mod assembler;
mod listing;

use assembler::{POOL_COUNT, Program, RETURN, program};
use listing::{Row, initializer};
use noak::reader::Class;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use zinit_classfile::{ClassFileError, probe, wrap_initializer};

const BEGIN: [&str; 5] =
    ["java/zinit/Probe.began(Ljava/lang/Class;)V", "Goto", "Pop", "Nop", "Nop"];
const BEFORE_RETURN: [&str; 2] = ["java/zinit/Probe.returned()V", "Nop"];
const HANDLERS: [&str; 9] = [
    "AStore0",
    "java/zinit/Probe.threw()V",
    "ALoad0",
    "AThrow",
    "Pop",
    "ALoad0",
    "AThrow",
    "Pop",
    "Return",
];

fn wrapped(class: &[u8]) -> Vec<u8> {
    wrap_initializer(class).unwrap().unwrap()
}

fn doubt(program: &Program) -> Option<ClassFileError> {
    wrap_initializer(&program.class_file()).err()
}

/// Each member's and the class's attributes, but for the initializer's code.
fn all_but_the_initializer(class: &[u8]) -> Vec<Vec<u8>> {
    let class = Class::new(class).unwrap();
    let mut lists = vec![class.attributes()];
    lists.extend(class.fields().into_iter().map(|field| field.unwrap().attributes()));
    lists.extend(class.methods().into_iter().map(|method| method.unwrap().attributes()));
    let mut bodies: Vec<_> = lists
        .into_iter()
        .flatten()
        .map(|attribute| attribute.unwrap().content().to_vec())
        .collect();
    // The assembler puts that code last but one.
    bodies.remove(bodies.len() - 2);
    bodies
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_offset_still_leads_to_its_instruction(program in program()) {
        let class = program.class_file();
        let (old, new) = (initializer(&class), initializer(&wrapped(&class)));

        let mut texts = if program.major >= 49 { vec!["Sample.class"] } else { vec!["AConstNull", "Nop", "Nop"] };
        let began = texts.len();
        texts.extend(BEGIN);
        let body = texts.len();
        let (mut places, mut returned_calls) = (Vec::new(), Vec::new());
        for (text, _) in &old.instructions {
            places.push(texts.len());
            if text == "Return" {
                returned_calls.push(texts.len());
                texts.extend(BEFORE_RETURN);
            }
            texts.push(text);
        }
        let tail = texts.len();
        places.push(tail);
        texts.extend(HANDLERS);
        prop_assert_eq!(new.instructions.iter().map(|row| &row.0).collect::<Vec<_>>(), texts);

        let moved = |rows: &[Row]| -> Vec<Row> {
            let moved = |old: &[usize]| old.iter().map(|&number| places[number]).collect();
            rows.iter().map(|(text, old)| (text.clone(), moved(old))).collect()
        };
        for ((_, targets), &place) in moved(&old.instructions).iter().zip(&places) {
            prop_assert_eq!(&new.instructions[place].1, targets);
        }
        prop_assert_eq!(&new.instructions[began + 1].1, &[began + 3]);
        prop_assert_eq!(new.lines, moved(&old.lines));
        prop_assert_eq!(new.variables, moved(&old.variables));

        let catch_any = |start, end, handler| ("any".to_owned(), vec![start, end, handler]);
        let mut handlers = vec![catch_any(0, began + 1, began + 2), catch_any(tail + 1, tail + 2, tail + 4)];
        handlers.extend(returned_calls.iter().map(|&call| catch_any(call, call + 1, tail + 7)));
        handlers.extend(moved(&old.handlers));
        handlers.push(catch_any(body, tail, tail));
        prop_assert_eq!(new.handlers, handlers);

        let (own, kept): (Vec<_>, Vec<_>) =
            new.frames.into_iter().partition(|(_, at)| !(body..tail).contains(&at[0]));
        prop_assert_eq!(kept, moved(&old.frames));
        let own: Vec<_> = own.iter().map(|(_, at)| at[0]).collect();
        let expected = if program.major >= 50 { vec![3, 4, tail, tail + 4, tail + 7] } else { vec![] };
        prop_assert_eq!(own, expected);
    }

    #[test]
    fn nothing_else_changes_and_nothing_is_wrapped_twice(program in program()) {
        let class = program.class_file();
        let wrapped = wrapped(&class);
        prop_assert_eq!(all_but_the_initializer(&wrapped), all_but_the_initializer(&class));
        prop_assert_eq!(wrap_initializer(&wrapped), Err(ClassFileError::AlreadyWrapped));
    }

    #[test]
    fn damage_causes_no_panic_and_no_unreadable_output(
        program in program(),
        damage in prop::collection::vec(any::<(Index, u8)>(), 1..4),
        cut in any::<Option<Index>>(),
    ) {
        let mut class = program.class_file();
        for (place, byte) in damage {
            *place.get_mut(&mut class) = byte;
        }
        class.truncate(cut.map_or(class.len(), |cut| cut.index(class.len())));
        if let Ok(Some(wrapped)) = wrap_initializer(&class) {
            prop_assert_eq!(wrap_initializer(&wrapped), Err(ClassFileError::AlreadyWrapped));
        }
    }
}

#[test]
fn code_may_grow_up_to_the_limit_and_no_further() {
    let growth = 12 + 4 + 11;
    let of_length = |length: usize| Program::of_code([vec![0; length - 1], vec![RETURN]].concat());
    assert_eq!(doubt(&of_length(65535 - growth)), None);
    assert_eq!(doubt(&of_length(65536 - growth)), Some(ClassFileError::TooLarge));
}

#[test]
fn a_short_jump_may_grow_up_to_its_limit_and_no_further() {
    let over_a_return = |distance: i16| {
        let [high, low] = distance.to_be_bytes();
        let skipped = vec![0; distance as usize - 4];
        Program::of_code([vec![167, high, low, RETURN], skipped, vec![RETURN]].concat())
    };
    assert_eq!(doubt(&over_a_return(i16::MAX - 4)), None);
    assert_eq!(doubt(&over_a_return(i16::MAX - 3)), Some(ClassFileError::TooLarge));
}

#[test]
fn the_pool_may_grow_up_to_its_limit_and_no_further() {
    let growth = 17;
    let with_count = |count: usize| Program {
        spare_constants: count - POOL_COUNT,
        ..Program::of_code(vec![RETURN])
    };
    assert_eq!(doubt(&with_count(65535 - growth)), None);
    assert_eq!(doubt(&with_count(65536 - growth)), Some(ClassFileError::TooLarge));
}

#[test]
fn what_is_not_understood_is_left_alone() {
    let plain = Program::of_code(vec![RETURN]);
    let unknown = |program| matches!(doubt(&program), Some(ClassFileError::Unknown(_)));
    assert!(unknown(Program { has_unknown_attribute: true, ..plain.clone() }));
    assert!(unknown(Program { major: 45, ..plain }));
    assert!(unknown(Program::of_code(vec![202, RETURN])));
    for jump in [[167, 0, 1], [167, 0, 4], [167, 255, 255]] {
        let code = [&jump[..], &[RETURN]].concat();
        assert_eq!(doubt(&Program::of_code(code)), Some(ClassFileError::Malformed));
    }
}

#[test]
fn the_probe_has_its_three_methods_and_no_initializer() {
    let bytes = probe::class_file().unwrap();
    let class = Class::new(&bytes).unwrap();
    let methods = class.methods().into_iter().map(Result::unwrap);
    let names: Vec<_> =
        methods.map(|method| class.pool().retrieve(method.name()).unwrap()).collect();
    assert_eq!(names, ["began", "returned", "threw"]);
    assert_eq!(wrap_initializer(&bytes), Ok(None));
}
