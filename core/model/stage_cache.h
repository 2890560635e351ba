// Finished stages, by a key made of their input, parameters and seed. A changed setting then refits only the
// stages that depend on it.
#pragma once

#include <QCborMap>

#include <functional>
#include <map>
#include <mutex>
#include <optional>

namespace flowsieve {

/// May be used from several threads.
class StageCache
{
public:
    using Stages = std::map<QString, QByteArray>;

    /// Finds a stage that earlier work has kept, or returns nothing. Called by one thread at a time.
    using Lookup = std::function<QByteArray(const QString& key)>;

    explicit StageCache(Lookup lookup = {});

    std::optional<QCborMap> find(const QString& key);
    void store(const QString& key, const QCborMap& stage);

    /// Every stage that was found or stored.
    Stages used();

private:
    Lookup m_lookup;
    std::mutex m_mutex;
    Stages m_stages;
};

} // namespace flowsieve
