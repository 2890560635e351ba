#include "core/model/stage_cache.h"

#include "core/model/bounded_cbor.h"

namespace flowsieve {

StageCache::StageCache(Lookup lookup)
    : m_lookup(std::move(lookup))
{}

std::optional<QCborMap> StageCache::find(const QString& key)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_stages.contains(key)) {
        const QByteArray kept = m_lookup ? m_lookup(key) : QByteArray();
        if (kept.isEmpty())
            return std::nullopt;
        m_stages.emplace(key, kept);
    }
    const std::optional<QCborValue> stage = parseBoundedCbor(m_stages.at(key));
    return stage ? std::optional(stage->toMap()) : std::nullopt;
}

void StageCache::store(const QString& key, const QCborMap& stage)
{
    const std::scoped_lock lock(m_mutex);
    m_stages[key] = QCborValue(stage).toCbor();
}

StageCache::Stages StageCache::used()
{
    const std::scoped_lock lock(m_mutex);
    return m_stages;
}

} // namespace flowsieve
