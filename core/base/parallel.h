// Running independent jobs side by side.
#pragma once

#include <cstddef>
#include <functional>

namespace flowsieve {

/// The number of cores this process may use.
int coreCount();

/// Whether more jobs than there are cores may be under way, each with its memory.
enum class Crowding { IfQuicker, Never };

/// Calls job(0) to job(count - 1) on `threads` threads (0: every core) and waits for them.
/// After a job throws no further job starts, and the first exception is thrown again here.
void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t)>& job,
                 Crowding crowding = Crowding::IfQuicker);

} // namespace flowsieve
