//! Secrets that open something. Only their hashes are stored.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};

use crate::{
    domain::text::RequestId,
    store::{Result, engine::requests::Request},
};

/// Has no `Debug`, so that it cannot reach a log.
pub struct Token(String);

impl Token {
    pub fn random() -> Self {
        Self(hex::encode(rand::random::<[u8; 32]>()))
    }

    pub fn presented(token: &str) -> Self {
        Self(token.to_owned())
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

/// A token that is being made for somebody. If they repeat their request they must get the same one, and yet it must
/// not be stored. So it is the hash of their own token and a salt, and only the salt is stored with the request.
pub struct Secret {
    key: Token,
    request: Option<RequestId>,
}

impl Secret {
    pub fn for_holder_of(token: &Token, request: Option<RequestId>) -> Self {
        Self { key: Token::presented(token.reveal()), request }
    }

    /// For a request that cannot be repeated.
    pub fn unrepeatable() -> Self {
        Self { key: Token::random(), request: None }
    }

    /// `store` is given the hash, the request and the salt. It gives the salt of the request's first token.
    pub(super) async fn make<Stored: Future<Output = Result<String>>>(
        &self,
        contents: impl Serialize,
        store: impl FnOnce(TokenHash, Option<Request>, String) -> Stored,
    ) -> Result<Token> {
        let token = |salt: &str| Token(hex::encode(Sha256::digest([salt, self.key.reveal()].concat())));
        let salt = Token::random().0;
        let request = Request::new(self.request.as_ref(), (contents, self.key.hash()));
        Ok(token(&store(token(&salt).hash(), request, salt).await?))
    }
}

/// Sixteen hex digits that nothing else will have, and nobody can guess.
pub fn random_id() -> String {
    hex::encode(rand::random::<[u8; 8]>())
}

/// A token is random enough that a fast hash cannot be guessed back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash([u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }
}

impl Serialize for TokenHash {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&hex::encode(self.0))
    }
}

impl<'de> Deserialize<'de> for TokenHash {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        hex::FromHex::from_hex(String::deserialize(deserializer)?).map(Self).map_err(de::Error::custom)
    }
}
