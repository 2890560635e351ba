// A connection to a workspace: one SQLite file with the data, runs, scores and models. Each thread opens its
// own.
#pragma once

#include "core/base/task.h"
#include "core/workspace/schema.h"

namespace flowsieve {

class Workspace : public Database
{
public:
    explicit Workspace(const QString& path, Opening opening = Existing, std::stop_token stop = {});

    /// Whether the file begins like one, as opposed to a log.
    static bool looksLikeOne(const QString& path);

    /// Deletes a workspace's file with its journal.
    static void removeFile(const QString& path);

    /// Whether it holds no data and no model, not even pending ones.
    bool isEmpty();

    /// Small things to be found as they were, such as the page that was open.
    QJsonObject state(const QString& key);
    void setState(const QString& key, const QJsonObject& value);

    /// Writes a compact copy. A workspace at `path` is replaced only once the copy is whole, and any other
    /// file never.
    void copyTo(const QString& path);

    /// Removes what was left half-written by processes that are gone.
    void clearAbandoned();

    /// With the runs that were trained or tested on it.
    void remove(DatasetId dataset);
    void remove(RunId id);

    /// What marks a row as being written by this process.
    static QString owner();

    /// There is one writer at a time, so long writes go in short transactions. Calls insert(0), insert(1)...
    void writeInBatches(std::size_t count, Task& task, const std::function<void(std::size_t)>& insert);

    /// Runs `write`, which ends by publishing the pending data set or run. If it throws, that is removed.
    template <typename Id>
    void finishOrRemove(Id id, const std::function<void()>& write)
    {
        try {
            write();
        } catch (...) {
            cleanUp([&] { remove(id); });
            throw;
        }
    }

private:
    void cleanUp(const std::function<void()>& removal);
    void deleteRun(RunId id);
    void commitRemoval(Transaction& transaction);
};

} // namespace flowsieve
