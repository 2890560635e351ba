#include "core/base/relay.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <utility>

namespace flowsieve {

namespace {

/// Each piece that is under way takes memory.
constexpr int mostPieces = 8;

} // namespace

Relay::Relay(int threads)
    : m_threads(std::min(threads > 0 ? threads : coreCount(), mostPieces))
{}

Relay::~Relay()
{
    for (const std::shared_future<void>& piece : m_pieces)
        piece.wait();
}

void Relay::add(std::function<Ending()> work)
{
    if (m_threads == 1) {
        work()();
        return;
    }
    waitUntil(m_threads - 1);
    auto run = [work = std::move(work),
                before = m_pieces.empty() ? std::shared_future<void>() : m_pieces.back()]() mutable {
        // The future keeps this function, which must then keep neither the piece nor the chain of those
        // before.
        const std::shared_future<void> earlier = std::move(before);
        const Ending ending = std::exchange(work, {})();
        if (earlier.valid())
            earlier.get();
        ending();
    };
    m_pieces.emplace_back(std::async(std::launch::async, std::move(run)));
}

void Relay::finish()
{
    waitUntil(0);
}

void Relay::waitUntil(std::size_t underWay)
{
    for (; m_pieces.size() > underWay; m_pieces.pop_front())
        m_pieces.front().get();
}

} // namespace flowsieve
