//! What the kernel has counted for processes.

use anyhow::{Context, Result};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

fn snapshot() -> Result<System> {
    let mut system = System::new()?;
    let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    Ok(system)
}

pub fn processor_ms(id: u32) -> Result<f64> {
    Ok(snapshot()?.process(Pid::from_u32(id)).context("the process has ended")?.accumulated_cpu_time() as f64)
}

pub fn resident_kb(id: u32) -> Result<f64> {
    Ok(snapshot()?.process(Pid::from_u32(id)).context("the process has ended")?.memory() as f64 / 1000.0)
}

pub fn resident_kb_of_children(id: u32) -> Result<f64> {
    let system = snapshot()?;
    let children = system.processes().values().filter(|process| process.parent() == Some(Pid::from_u32(id)));
    Ok(children.map(|child| child.memory() as f64 / 1000.0).sum())
}
