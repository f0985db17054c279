//! Makes a record's reader and its writer from one declaration, so that the two cannot disagree.

macro_rules! records {
    (
        Zing { $($zing:ident $zing_fields:tt,)* }
        $($least:ident {$(
            $(#[$doc:meta])* $word:literal $name:ident
            $({ $($field:ident: $type:ty $(where $field_least:ident)?),* })?
            $(($value:ident: $value_type:ty))?,
        )*})*
    ) => {
        /// In Zing's records `stamp` is Unix time in nanoseconds. In ours `at` counts from VM start.
        ///
        /// Large, rare records are boxed, since reading moves every record.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Record<'a> {
            $($zing $zing_fields,)*
            $($($(#[$doc])* $name $({ $($field: $type),* })? $(($value_type))?,)*)*
        }

        impl<'a> Record<'a> {
            #[inline(always)]
            fn read_own(word: &str, fields: &mut Fields<'a>, detail: Detail) -> Parsed<Option<Self>> {
                Ok(Some(match word {
                    $(
                        _ if detail < Detail::$least => return Ok(None),
                        $($word => Self::$name $({$(
                            $field: $(if detail < Detail::$field_least { Default::default() } else)? { fields.read()? }
                        ),*})? $((fields.read::<$value_type>()?))?,)*
                    )*
                    _ => return Ok(None),
                }))
            }

            fn write_own(&self, out: &mut String) {
                match self {
                    $(Self::$zing { .. })|* => {}
                    $($(Self::$name $({ $($field),* })? $(($value))? => {
                        out.push_str(concat!("zinit.", $word));
                        $($($field.write(out);)*)? $($value.write(out);)?
                    })*)*
                }
            }
        }
    };
}

/// Each enum is a field with the name of its variant.
macro_rules! keywords {
    ($($type:ty),*) => {$(
        impl Field<'_> for $type {
            fn read(fields: &mut Fields<'_>) -> Parsed<Self> {
                fields.word()?.parse().map_err(|_| Malformed)
            }

            fn write(&self, out: &mut String) {
                field::word(self.into(), out);
            }
        }
    )*};
}

/// Each struct is a row of fields.
macro_rules! in_order {
    ($($type:ident { $($field:ident),* })*) => {$(
        impl Field<'_> for $type {
            #[inline(always)]
            fn read(fields: &mut Fields<'_>) -> Parsed<Self> {
                Ok(Self { $($field: fields.read()?),* })
            }

            fn write(&self, out: &mut String) {
                $(self.$field.write(out);)*
            }
        }
    )*};
}

pub(super) use {in_order, keywords, records};
