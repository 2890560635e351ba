#include "core/workspace/file_locks.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>
#include <map>
#include <mutex>

namespace flowsieve {

namespace {

/// SQLite expects one set of locks for each database, whichever connection's descriptor it names. So they all
/// go to one descriptor, which is kept until the whole file is unlocked.
int lockDatabase(int descriptor, int command, struct flock* lock)
{
    static std::mutex mutex;
    static std::map<std::pair<dev_t, ino_t>, int> holders;

    struct stat file = {};
    if (fstat(descriptor, &file) != 0)
        return -1;
    const std::scoped_lock guard(mutex);
    const auto [holder, isNew] = holders.try_emplace({file.st_dev, file.st_ino});
    if (isNew)
        holder->second = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    const bool releasesAll = lock->l_type == F_UNLCK && lock->l_len == 0;
    const int result = fcntl(holder->second, command, lock);
    if (releasesAll || (isNew && (result != 0 || command == F_OFD_GETLK))) {
        const int cause = errno;
        close(holder->second);
        holders.erase(holder);
        errno = cause;
    }
    return result;
}

int lastingFcntl(int descriptor, int command, ...)
{
    std::va_list arguments;
    va_start(arguments, command);
    void* argument = va_arg(arguments, void*);
    va_end(arguments);
    if (command != F_SETLK && command != F_GETLK)
        return fcntl(descriptor, command, argument);

    auto* lock = static_cast<struct flock*>(argument);
    lock->l_pid = 0;
    const int lasting = command == F_SETLK ? F_OFD_SETLK : F_OFD_GETLK;
    // The journal's index has its locks in its first bytes, and only one descriptor in each process.
    constexpr off_t indexHeader = 136;
    const bool isOnIndex = lock->l_start > 0 && lock->l_start < indexHeader;
    return isOnIndex ? fcntl(descriptor, lasting, lock) : lockDatabase(descriptor, lasting, lock);
}

} // namespace

void makeSqliteLocksLast()
{
    static std::once_flag once;
    std::call_once(once, [] {
        sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
        system->xSetSystemCall(system, "fcntl", reinterpret_cast<sqlite3_syscall_ptr>(lastingFcntl));
    });
}

} // namespace flowsieve
