//! Starting the real server on a free port, and talking to it.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use ureq::{Agent, Body, http};

pub struct Server {
    process: Child,
    pub address: SocketAddr,
    pub printed: Vec<SocketAddr>,
    agent: Agent,
}

/// A table, as one visitor knows it.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub id: String,
    pub token: Option<String>,
}

/// A server with a new folder.
pub fn start(flags: &[&str]) -> (Server, TempDir) {
    let data = tempdir().unwrap();
    (Server::start(data.path(), flags), data)
}

pub fn command(data: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turtle-race-web"));
    command.arg("--data").arg(data).args(flags);
    if !flags.contains(&"--listen") {
        command.args(["--listen", "127.0.0.1:0"]);
    }
    command
}

pub fn database(data: &Path) -> rusqlite::Connection {
    rusqlite::Connection::open(data.join("tables.sqlite")).unwrap()
}

/// Whatever can be read in the folder's files.
pub fn contents(data: &Path) -> String {
    let files = fs::read_dir(data).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect()
}

/// The command, in a shell that has run `setup` first.
#[cfg(unix)]
pub fn after(setup: &str, command: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup} && exec \"$0\" \"$@\"")]);
    shell.arg(command.get_program()).args(command.get_args());
    shell
}

/// What a server that must not start says.
pub fn failure(command: Command) -> String {
    Server::launch(command).err().expect("the server started")
}

impl Server {
    pub fn start(data: &Path, flags: &[&str]) -> Self {
        Self::launch(command(data, flags)).unwrap()
    }

    /// Starts in a shell that has run this first.
    #[cfg(unix)]
    pub fn after(setup: &str, data: &Path) -> Self {
        Self::launch(after(setup, &command(data, &[]))).unwrap()
    }

    pub fn launch(mut command: Command) -> Result<Self, String> {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // The last address that it prints is loopback.
        let mut printed: Vec<SocketAddr> = Vec::new();
        let mut greeting = BufReader::new(process.stdout.take().unwrap()).lines();
        while !printed.last().is_some_and(|address| address.ip().is_loopback()) {
            let Some(line) = greeting.next() else {
                let output = process.wait_with_output().unwrap();
                assert_eq!(output.status.code(), Some(1));
                return Err(String::from_utf8(output.stderr).unwrap());
            };
            let line = line.unwrap();
            let (_, address) = line.split_once("http://").unwrap();
            printed.push(address.trim_end_matches('/').parse().unwrap());
        }
        let address = *printed.last().unwrap();
        // Connections are not reused, because the server may close an idle one at any moment.
        let config = Agent::config_builder().max_idle_connections(0).max_redirects(0);
        let config = config.http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(Duration::from_secs(120))).build().into();
        Ok(Self { process, address, printed, agent })
    }

    /// From now on no file of the server's may grow beyond this. Ignore SIGXFSZ first.
    #[cfg(target_os = "linux")]
    pub fn limit_files(&self, bytes: u64) {
        let pid = self.process.id().try_into().unwrap();
        let size = rlimit::Resource::FSIZE;
        rlimit::prlimit(pid, size, Some((bytes, size.get_hard().unwrap())), None).unwrap();
    }

    /// Sends a signal, and says whether the server then exits with success.
    #[cfg(unix)]
    pub fn stop(mut self, signal: &str) -> bool {
        let kill = format!("kill -{signal} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        eventually(|| self.process.try_wait().unwrap().is_some());
        self.process.wait().unwrap().success()
    }

    /// Kills the server without warning, and returns its log.
    pub fn kill(mut self) -> String {
        self.process.kill().unwrap();
        let mut log = String::new();
        self.process.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        log
    }

    pub fn send(
        &self,
        path: &str,
        token: Option<&str>,
        body: Option<&str>,
    ) -> http::Response<Body> {
        let mut request = http::Request::builder().uri(format!("http://{}{path}", self.address));
        if let Some(token) = token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let reply = match body {
            Some(body) => self.agent.run(
                request
                    .method("POST")
                    .header("content-type", "application/json")
                    .body(body)
                    .unwrap(),
            ),
            None => self.agent.run(request.body(()).unwrap()),
        };
        reply.unwrap()
    }

    pub fn get(&self, path: &str, (name, value): (&str, &str)) -> http::Response<Body> {
        self.agent.get(format!("http://{}{path}", self.address)).header(name, value).call().unwrap()
    }

    /// The status and JSON of a GET, or of a POST if there is a body.
    pub fn call(&self, path: &str, token: Option<&str>, body: Option<Value>) -> (u16, Value) {
        status_and_json(self.send(path, token, body.map(|body| body.to_string()).as_deref()))
    }

    pub fn at(&self, visitor: &Visitor, route: &str, body: Option<Value>) -> (u16, Value) {
        self.call(&format!("/api/tables/{}{route}", visitor.id), visitor.token.as_deref(), body)
    }

    pub fn create(&self, body: Value) -> Visitor {
        let id = ok(self.call("/api/tables", None, Some(body)))["id"].as_str().unwrap().to_owned();
        Visitor { id, token: None }
    }

    /// A table for two people, or the refusal.
    pub fn try_to_create(&self) -> Result<Visitor, (u16, Value)> {
        match self.call("/api/tables", None, Some(json!({"seats": ["human", "human"]}))) {
            (200, reply) => Ok(Visitor { id: reply["id"].as_str().unwrap().into(), token: None }),
            refusal => Err(refusal),
        }
    }

    pub fn try_to_join(&self, table: &Visitor, name: &str) -> (u16, Value) {
        self.at(table, "/seats", Some(json!({"name": name})))
    }

    pub fn join(&self, table: &Visitor, name: &str) -> Visitor {
        let seat = ok(self.try_to_join(table, name));
        Visitor { token: seat["token"].as_str().map(Into::into), ..table.clone() }
    }

    pub fn hand_over(&self, asker: &Visitor, seat: u64, bot: Value) -> (u16, Value) {
        self.at(asker, &format!("/seats/{seat}"), Some(json!({"bot": bot})))
    }

    pub fn give_up(&self, asker: &Visitor, seat: u64) -> (u16, Value) {
        let url = format!("http://{}/api/tables/{}/seats/{seat}", self.address, asker.id);
        let mut request = self.agent.delete(url);
        if let Some(token) = &asker.token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        status_and_json(request.call().unwrap())
    }

    /// Two players and a spectator at a new table.
    pub fn two_people(&self) -> [Visitor; 3] {
        let table = self.create(json!({"seats": ["human", "human"]}));
        [self.join(&table, "Ala"), self.join(&table, "Olek"), table]
    }

    pub fn report(&self, visitor: &Visitor) -> Value {
        ok(self.at(visitor, "", None))
    }

    /// The request for this visitor's first legal action.
    pub fn first_action(&self, visitor: &Visitor) -> Value {
        let view = &self.report(visitor)["view"];
        json!({"turn": view["turn"], "action": view["legal_actions"][0]})
    }

    pub fn try_to_play(&self, visitor: &Visitor) -> (u16, Value) {
        self.at(visitor, "/actions", Some(self.first_action(visitor)))
    }

    pub fn play(&self, visitor: &Visitor) {
        ok(self.try_to_play(visitor));
    }

    /// Lets a bot play out each of these players' seats.
    pub fn finish(&self, players: &[&Visitor]) {
        for player in players {
            let seat = self.report(player)["view"]["viewer"].as_u64().unwrap();
            ok(self.hand_over(player, seat, json!("greedy")));
        }
        eventually(|| self.report(players[0])["view"]["outcome"].is_object());
    }

    pub fn rematch(&self, player: &Visitor) -> Visitor {
        let reply = ok(self.at(player, "/rematch", Some(json!({}))));
        Visitor { id: reply["id"].as_str().unwrap().into(), ..player.clone() }
    }

    /// The pushed reports, or the status of the refusal.
    pub fn stream(
        &self,
        visitor: &Visitor,
        query: &str,
    ) -> Result<impl Iterator<Item = Value> + use<>, u16> {
        let path = format!("/api/tables/{}/events{query}", visitor.id);
        let reply = self.send(&path, visitor.token.as_deref(), None);
        if !reply.status().is_success() {
            return Err(reply.status().as_u16());
        }
        let lines = BufReader::new(reply.into_body().into_reader()).lines().map(Result::unwrap);
        Ok(lines
            .filter_map(|line| Some(serde_json::from_str(line.strip_prefix("data:")?).unwrap())))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn status_and_json(reply: http::Response<Body>) -> (u16, Value) {
    (reply.status().as_u16(), serde_json::from_reader(reply.into_body().into_reader()).unwrap())
}

#[track_caller]
pub fn ok((status, reply): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{reply}");
    reply
}

#[track_caller]
pub fn assert_refused((status, reply): (u16, Value), expected: u16, code: &str) {
    assert_eq!((status, &reply["code"]), (expected, &json!(code)), "{reply}");
    assert!(reply["message"].is_string());
}

/// Waits for something that happens in the background.
#[track_caller]
pub fn eventually(mut happened: impl FnMut() -> bool) {
    let clock = Instant::now();
    while !happened() {
        assert!(clock.elapsed() < Duration::from_secs(60), "it did not happen");
        std::thread::sleep(Duration::from_millis(20));
    }
}
