#include "core/base/random.h"
#include "core/base/relay.h"
#include "tests/support/suite.h"

#include <thread>

using namespace flowsieve;

class RelayTest : public QObject
{
    Q_OBJECT

private slots:
    void piecesEndInOrderOnAnyNumberOfThreads()
    {
        for (const int threads : {1, 2, 5}) {
            std::vector<std::uint32_t> ended;
            Relay relay(threads);
            for (const std::uint32_t piece : indices(200)) {
                relay.add([&, piece] {
                    std::this_thread::sleep_for(std::chrono::microseconds(mix(0, piece) % 300));
                    return [&, piece] { ended.push_back(piece); };
                });
            }
            relay.finish();
            QCOMPARE(ended, indices(200));
        }
    }

    void aPieceEndsWithoutWaitingForTheNext()
    {
        std::promise<void> ended;
        Relay relay(2);
        relay.add([&] { return [&] { ended.set_value(); }; });
        QVERIFY(ended.get_future().wait_for(std::chrono::minutes(1)) == std::future_status::ready);
    }

    void nothingEndsAfterAFailure()
    {
        std::vector<int> ended;
        const auto run = [&] {
            Relay relay(3);
            for (int piece = 0; piece < 10; ++piece) {
                relay.add([&, piece] {
                    if (piece == 2)
                        throw std::out_of_range("piece");
                    return [&, piece] { ended.push_back(piece); };
                });
            }
            relay.finish();
        };
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, run());
        QCOMPARE(ended, (std::vector{0, 1}));
    }

    void aPieceIsFreedOnceItHasEnded()
    {
        const auto piece = std::make_shared<int>();
        Relay relay(2);
        for (int count = 0; count < 20; ++count)
            relay.add([piece] { return [piece] {}; });
        QVERIFY(piece.use_count() <= 1 + 2 * 2);
    }
};

FLOWSIEVE_TEST(RelayTest);
#include "relay_test.moc"
