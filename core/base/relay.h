// Works on the pieces of a stream side by side, and finishes them in their order.
#pragma once

#include <QtGlobal>

#include <deque>
#include <functional>
#include <future>

namespace flowsieve {

class Relay
{
    Q_DISABLE_COPY_MOVE(Relay)

public:
    using Ending = std::function<void()>;

    /// 0 threads is every core. With one, add() does all the work itself.
    explicit Relay(int threads);

    /// Waits for what was added, so make a relay after all that its work refers to.
    ~Relay();

    /// Starts `work` once a thread is free. What it returns is called as soon as all earlier pieces have
    /// ended, even if no more are added. After a piece throws no other ends, and a later call throws the
    /// same.
    void add(std::function<Ending()> work);

    /// Returns once every piece has ended.
    void finish();

private:
    void waitUntil(std::size_t underWay);

    std::size_t m_threads;
    std::deque<std::shared_future<void>> m_pieces;
};

} // namespace flowsieve
