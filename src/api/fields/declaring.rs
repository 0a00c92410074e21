//! The macros that read a declaration of fields. Both are used by way of `#[apply(…)]`.

/// For a `#[server]` function whose arguments are `Field`s, and perhaps lastly a flattened [`form`].
///
/// It tells each field its name, gives the function's struct a `Declared` constant for each, and adds the call
/// to the OpenAPI document. The function's doc comment is its description there and in the manual.
macro_rules! call {
    (
        $(#[doc = $doc:literal])+
        #[server(endpoint = $endpoint:tt $(, input = $input:tt)?)]
        pub async fn $function:ident(
            $($field:ident: Field<$value:ty>),* $(,)?
            $(#[server(flatten)] $form:ident: $form_type:ty $(,)?)?
        ) -> Result<$reply:ty, $refusal:ty> { $($body:tt)* }
    ) => {
        $(#[doc = $doc])+
        #[cfg(feature = "ssr")]
        #[leptos::server(endpoint = $endpoint $(, input = $input)?)]
        pub async fn $function(
            $($field: Field<$value>,)*
            $(#[server(flatten)] $form: $form_type)?
        ) -> Result<$reply, $refusal> {
            $(let $field = $field.named($crate::api::fields::name_of(stringify!($field)));)*
            $(let $form = $form.named();)?
            $($body)*
        }

        pastey::paste! {
            // The browser needs only the struct of this, and calls by way of `client.rs`.
            #[cfg(not(feature = "ssr"))]
            #[leptos::server(name = [<$function:camel>], endpoint = $endpoint $(, input = $input)?)]
            pub async fn [<declare_ $function>](
                $($field: Field<$value>,)*
                $(#[server(flatten)] $form: $form_type)?
            ) -> Result<$reply, $refusal> {}

            $(#[doc = $doc])+
            #[cfg(not(feature = "ssr"))]
            #[allow(clippy::too_many_arguments)]
            pub async fn $function($($field: Field<$value>,)* $($form: $form_type)?) -> Result<$reply, $refusal> {
                use $crate::api::client::{request as prepare, send, unreadable};
                let path = <[<$function:camel>] as leptos::server_fn::ServerFn>::PATH;
                let is_read = matches!(stringify!($($input)?), "GetUrl");
                let fields = [$($field.to_send(stringify!($field))),*];
                $(let fields = [&fields[..], &$form.to_send()].concat();)?
                send(prepare(path, is_read, &fields)?).await?.ok_or_else(unreadable)
            }

            $crate::api::fields::constants!([<$function:camel>] { $($field: $value),* });

            #[cfg(feature = "ssr")]
            leptos::server_fn::inventory::submit! {
                $crate::api::openapi::Call::of::<[<$function:camel>]>(
                    module_path!(),
                    concat!($($doc),+),
                    &[[<$function:camel>]::FIELDS $(, <$form_type>::FIELDS)?],
                )
            }
        }
    };
}

/// For a struct of `Field`s that several calls share, or that are too many to be arguments.
macro_rules! form {
    ($(#[$doc:meta])* pub struct $name:ident { $($(#[$field_doc:meta])* $field:ident: Field<$value:ty>,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        pub struct $name {
            $($(#[$field_doc])* pub(super) $field: Field<$value>,)+
        }

        #[cfg(not(feature = "ssr"))]
        impl $name {
            pub(in crate::api) fn to_send(&self) -> Vec<(&'static str, Option<&str>)> {
                vec![$(self.$field.to_send(stringify!($field))),+]
            }
        }

        #[cfg(feature = "ssr")]
        impl $name {
            pub(in crate::api) fn named(self) -> Self {
                Self { $($field: self.$field.named(stringify!($field))),+ }
            }
        }

        #[cfg(feature = "ssr")]
        impl $crate::api::fields::InQuery for $name {
            fn in_query(query: &str) -> Self {
                Self { $($field: Field::in_query(query, stringify!($field))),+ }
            }

            fn query(&self) -> String {
                let fields = [$((stringify!($field), self.$field.text())),+];
                form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
            }
        }

        $crate::api::fields::constants!($name { $($field: $value),+ });
    };
}

macro_rules! constants {
    ($name:ident { $($field:ident: $value:ty),* }) => {
        pastey::paste! {
            impl $name {
                $(pub const [<$field:upper>]: $crate::api::fields::Declared = $crate::api::fields::Declared {
                    name: $crate::api::fields::name_of(stringify!($field)),
                    shape: <$value as $crate::api::fields::shapes::HasShape>::SHAPE,
                    is_required: <$value as $crate::api::fields::shapes::HasShape>::IS_REQUIRED,
                };)*

                pub const FIELDS: &[$crate::api::fields::Declared] = &[$(Self::[<$field:upper>]),*];
            }
        }
    };
}

pub(in crate::api) use {call, constants, form};
