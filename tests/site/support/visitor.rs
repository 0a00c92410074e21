use redboard::domain::accounts::Person;
use reqwest::{
    RequestBuilder,
    header::HeaderMap,
    multipart::{Form, Part},
};
use serde_json::Value;

pub type Fields<'a> = &'a [(&'a str, &'a str)];

/// Someone at one instance and on one board, which at first is the main one.
#[derive(Clone)]
pub struct Visitor {
    http: reqwest::Client,
    pub origin: String,
    pub board: String,
    person: Option<Person>,
    headers: HeaderMap,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub json: Value,
}

impl Visitor {
    pub fn http_client() -> reqwest::Client {
        redboard::services::outgoing::ciphers();
        // Each test would otherwise read all of the system's certificates.
        let client = reqwest::Client::builder().tls_certs_only([]);
        client.no_proxy().redirect(reqwest::redirect::Policy::none()).build().unwrap()
    }

    pub fn new(http: reqwest::Client, origin: String) -> Self {
        Self { http, origin, board: "main".into(), person: None, headers: HeaderMap::new() }
    }

    pub fn signed_in(self, person: Person, token: &str) -> Self {
        Self { person: Some(person), ..self.with_header("cookie", &format!("session={token}")) }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut visitor = self.clone();
        visitor.headers.insert(name, value.parse().unwrap());
        visitor
    }

    pub fn at(&self, origin: &str) -> Self {
        Self { origin: origin.to_owned(), ..self.clone() }
    }

    pub fn on(&self, board: &str) -> Self {
        Self { board: board.to_owned(), ..self.clone() }
    }

    pub fn person(&self) -> &Person {
        self.person.as_ref().unwrap()
    }

    pub fn request(&self, method: reqwest::Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.origin)).headers(self.headers.clone())
    }

    pub async fn get(&self, call: &str, fields: Fields<'_>) -> Reply {
        let request = self.request(reqwest::Method::GET, &format!("/api/{call}")).query(&self.with_board(fields));
        Reply::to(request.header("accept", "application/json")).await
    }

    pub async fn post(&self, call: &str, fields: Fields<'_>) -> Reply {
        Reply::to(self.form(call, fields).header("accept", "application/json")).await
    }

    /// As a browser without JavaScript sends it.
    pub async fn submit(&self, call: &str, fields: Fields<'_>) -> Reply {
        Reply::to(self.form(call, fields).header("accept", "text/html,*/*;q=0.8")).await
    }

    fn form(&self, call: &str, fields: Fields<'_>) -> RequestBuilder {
        self.request(reqwest::Method::POST, &format!("/api/{call}")).form(&self.with_board(fields))
    }

    fn with_board<'a>(&'a self, fields: Fields<'a>) -> Vec<(&'a str, &'a str)> {
        let board = fields.iter().all(|(name, _)| *name != "board").then_some(("board", &*self.board));
        fields.iter().copied().chain(board).collect()
    }

    /// `query` has the `kind`, and for a picture the `article`.
    pub async fn upload(&self, query: &str, bytes: impl Into<Vec<u8>>) -> Reply {
        let form = Form::new().part("file", Part::bytes(bytes.into()).file_name("file"));
        let path = format!("/upload?board={}&{query}", self.board);
        Reply::to(self.request(reqwest::Method::POST, &path).multipart(form)).await
    }

    /// Uploads a `roster` or `entries`, and takes it in with the columns that the preview guesses.
    pub async fn import(&self, kind: &str, bytes: impl Into<Vec<u8>>) -> Reply {
        let uploaded = self.upload(&format!("kind={kind}"), bytes).await;
        match uploaded.json["upload"].as_str() {
            Some(upload) => self.post(&format!("import_{kind}"), &[("upload", upload)]).await,
            None => uploaded,
        }
    }

    pub async fn download(&self, path: &str) -> Vec<u8> {
        let response = self.request(reqwest::Method::GET, path).send().await.unwrap();
        response.error_for_status().unwrap().bytes().await.unwrap().into()
    }

    pub async fn cue(&self, cue: &str) {
        self.post("cue", &[("cue", cue)]).await.ok();
    }

    pub async fn cue_for(&self, step: &str, cue: &str) {
        self.post("cue", &[("cue", cue), ("step", step)]).await.ok();
    }

    pub async fn add_step(&self, kind: &str, title: &str, fields: Fields<'_>) -> String {
        self.post("add_step", &[&[("kind", kind), ("title", title)], fields].concat()).await.id()
    }

    /// The ids of a round's articles, in its own order.
    pub async fn entries(&self, step: &str) -> Vec<String> {
        self.listed("articles", &[("step", step)], "id").await.iter().map(Value::to_string).collect()
    }

    pub async fn score(&self, article: &str, value: &str) -> Reply {
        self.post("score", &[("article", article), ("value", value)]).await
    }

    /// Opens a co-host's or a judge's link, and becomes a guest by it.
    pub async fn accept(&self, invitation: &str) -> Self {
        self.with_session_of(self.post("accept_invitation", &[("invitation", invitation)]).await)
    }

    pub async fn join(&self, fields: Fields<'_>) -> Self {
        self.with_session_of(self.post("join", fields).await)
    }

    fn with_session_of(&self, reply: Reply) -> Self {
        let token = reply.token().to_owned();
        self.clone().signed_in(serde_json::from_value(reply.ok()).unwrap(), &token)
    }

    pub async fn open(&self, path: &str) -> Reply {
        Reply::to(self.request(reqwest::Method::GET, path)).await
    }

    pub async fn sign_up(&self, name: &str) -> Self {
        self.with_session_of(self.post("sign_up", &[("name", name), ("password", "correct horse")]).await)
    }

    pub async fn publish(&self, title: &str) -> String {
        self.post("publish", &[("title", title)]).await.id()
    }

    /// `parent` is a comment's id, or empty.
    pub async fn comment(&self, article: &str, parent: &str, content: &str) -> Reply {
        self.post("post_comment", &[("article", article), ("parent", parent), ("content", content)]).await
    }

    pub async fn set_role(&self, member: &Self, role: &str) -> Reply {
        self.post("set_role", &[("person", &member.id()), ("role", role)]).await
    }

    /// One field of each article that a call lists.
    pub async fn listed(&self, call: &str, fields: Fields<'_>, field: &str) -> Vec<Value> {
        super::each(&self.all_pages(call, fields, "articles").await, field)
    }

    pub fn id(&self) -> String {
        self.person().id.to_string()
    }

    pub async fn vote(&self, article: &str) -> Reply {
        self.post("vote", &[("article", article)]).await
    }

    pub async fn unvote(&self, article: &str) -> Reply {
        self.post("unvote", &[("article", article)]).await
    }

    pub async fn article(&self, id: &str) -> Value {
        self.get("article", &[("id", id)]).await.ok()
    }

    pub async fn send_packet(&self, total: &str, shares: &str) -> String {
        self.post("send_packet", &[("total", total), ("shares", shares)]).await.id()
    }

    pub async fn grab(&self, packet: &str) -> Reply {
        self.post("grab", &[("packet", packet)]).await
    }

    pub async fn packet(&self, id: &str) -> Value {
        self.get("packet", &[("id", id)]).await.ok()
    }

    pub async fn balance(&self) -> Value {
        self.get("wallet", &[]).await.ok()["balance"].clone()
    }

    /// The items of `list` from every page of a call.
    pub async fn all_pages(&self, call: &str, fields: Fields<'_>, list: &str) -> Value {
        let (mut items, mut after) = (Vec::new(), String::new());
        loop {
            let page = self.get(call, &[fields, &[("after", &after)]].concat()).await.ok();
            items.extend_from_slice(page[list].as_array().unwrap());
            let Some(next) = page["next"].as_str() else { return items.into() };
            after = next.to_owned();
        }
    }
}

impl Reply {
    pub async fn to(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await.unwrap();
        Self { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text }
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json
    }

    #[track_caller]
    pub fn id(self) -> String {
        self.ok()["id"].as_u64().unwrap().to_string()
    }

    #[track_caller]
    pub fn is_refused(&self, status: u16, code: &str) {
        assert_eq!((self.status, self.json["code"].as_str()), (status, Some(code)), "{}", self.text);
        assert_ne!(self.json["message"].as_str().unwrap(), "");
    }

    #[track_caller]
    pub fn is_invalid(&self, field: &str, cause: &str) {
        self.is_refused(422, "invalid");
        assert_eq!(self.json["field"], field);
        assert!(self.json["message"].as_str().unwrap().contains(cause), "{}", self.text);
    }

    #[track_caller]
    pub fn leads_to(&self, address: &str) {
        assert_eq!((self.status, self.header("location")), (303, address), "{}", self.text);
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn token(&self) -> &str {
        self.header("set-cookie").strip_prefix("session=").expect(&self.text).split(';').next().unwrap()
    }
}
