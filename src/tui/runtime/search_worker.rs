//! Runs the search on a thread of its own, and stops it as soon as its answer is no longer wanted.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::inbox::Arrival;
use crate::computer::Engine;
use crate::tui::job::Job;

pub(super) struct SearchWorker {
    sender: Sender<Arrival>,
    running: Option<Running>,
    /// It is lent to each job.
    engine: Arc<Mutex<Engine>>,
}

struct Running {
    job: Job,
    cancelled: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl SearchWorker {
    pub(super) fn new(sender: Sender<Arrival>) -> Self {
        Self { sender, running: None, engine: Arc::default() }
    }

    /// Makes `wanted` the one job that runs.
    pub(super) fn work_on(&mut self, wanted: Option<Job>) -> io::Result<()> {
        if self.is_running(wanted.as_ref()) {
            return Ok(());
        }
        self.stop();
        let Some(job) = wanted else { return Ok(()) };
        let cancelled = Arc::new(AtomicBool::new(false));
        let (asked, flag, sender) = (job.clone(), Arc::clone(&cancelled), self.sender.clone());
        let engine = Arc::clone(&self.engine);
        let thread = thread::Builder::new().spawn(move || {
            let is_cancelled = || flag.load(Ordering::Relaxed);
            let Ok(mut engine) = engine.lock() else { return };
            // What a cancelled search returns is only half an answer.
            if let Some(answer) =
                asked.answer(&mut engine, &is_cancelled).filter(|_| !is_cancelled())
            {
                drop(sender.send(Arrival::Answer(asked, answer)));
            }
        })?;
        self.running = Some(Running { job, cancelled, thread });
        Ok(())
    }

    /// Whether an answer to `job` is the one awaited. If so, that job is done.
    pub(super) fn accept(&mut self, job: &Job) -> bool {
        let is_awaited = self.is_running(Some(job));
        if is_awaited {
            self.stop();
        }
        is_awaited
    }

    fn is_running(&self, job: Option<&Job>) -> bool {
        self.running.as_ref().map(|running| &running.job) == job
    }

    /// The wait is brief, and keeps a burst of keys from piling up searches and their memory.
    fn stop(&mut self) {
        if let Some(Running { cancelled, thread, .. }) = self.running.take() {
            cancelled.store(true, Ordering::Relaxed);
            drop(thread.join());
        }
    }
}
