#include "core/base/random.h"
#include "core/features/recent_activity.h"
#include "core/features/row_times.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

struct LoggedFlow
{
    double time = 0;
    int source = 1;
    int target = 1;
    int port = 80;
    int replies = 5;
};

Table logOf(const std::vector<LoggedFlow>& flows)
{
    const std::vector<Field> fields{{"t", Role::Time, Meaning::Start},
                                    {"a", Role::Identifier, Meaning::SourceAddress},
                                    {"b", Role::Identifier, Meaning::TargetAddress},
                                    {"p", Role::Identifier, Meaning::TargetPort},
                                    {"r", Role::Number, Meaning::ReplyPackets}};
    Table table = Table::withFields(fields);
    for (const LoggedFlow& flow : flows) {
        addRow(table, {QString::number(flow.time, 'f'), QStringLiteral("10.0.0.%1").arg(flow.source),
                       QStringLiteral("10.0.1.%1").arg(flow.target), QString::number(flow.port),
                       QString::number(flow.replies)});
    }
    return table;
}

double lastValue(const QString& column, const std::vector<LoggedFlow>& flows)
{
    Table table = logOf(flows);
    RecentActivity().extend(table);
    return table.find(column)->numbers.back();
}

} // namespace

class RecentActivityTest : public QObject
{
    Q_OBJECT

private slots:
    void aShuffledLogGivesTheSameRowByRowAsWhole()
    {
        Random random(1);
        std::vector<LoggedFlow> flows(600);
        for (LoggedFlow& flow : flows)
            flow.time = static_cast<double>(random() % 5000);
        Table whole = logOf(flows);
        RecentActivity().extend(whole);
        const QString column = "recent_source_flows";
        RecentActivity activity;
        for (std::size_t row = 0; row < flows.size(); ++row) {
            Table one = logOf({flows[row]});
            activity.extend(one);
            QCOMPARE(one.find(column)->numbers[0], whole.find(column)->numbers[row]);
        }
    }

    void aLogWithItsNewestRowsFirstShowsTheSamePace()
    {
        std::vector<LoggedFlow> flows(300);
        for (int index = 0; LoggedFlow & flow : flows)
            flow.time = 1e9 + 6 * index++;
        // 1 / (1 - e^-0.1) = 10.5
        QCOMPARE(lastValue("recent_source_flows", flows), 11);
        std::ranges::reverse(flows);
        QCOMPARE(lastValue("recent_source_flows", flows), 11);
        QCOMPARE(lastValue("recent_even_gaps", flows), 8);
    }

    void countsTheFanOutAndFailuresOfEachSource()
    {
        std::vector<LoggedFlow> scan{{.source = 2}};
        for (int probe = 0; probe < 20; ++probe)
            scan.push_back({.target = probe % 2, .port = probe, .replies = probe < 5 ? 3 : 0});
        QCOMPARE(lastValue("recent_source_flows", scan), 20);
        QCOMPARE(lastValue("recent_source_hosts", scan), 2);
        QCOMPARE(lastValue("recent_source_ports", scan), 20);
        QCOMPARE(lastValue("recent_source_failed_percent", scan), 75);
    }

    void letsFlowsFade()
    {
        std::vector<LoggedFlow> flows(100);
        flows.push_back({.time = 60});
        QCOMPARE(lastValue("recent_source_flows", flows), 38); // 100 / e + 1
    }

    void countsEvenGapsUntilOneIsOff()
    {
        QCOMPARE(lastValue("recent_even_gaps", {{0}, {300}, {610}, {900}, {1200}}), 3);
        QCOMPARE(lastValue("recent_even_gaps", {{0}, {300}, {600}, {900}, {1000}}), 0);
    }

    void startsAgainWhenAnEarlierFileFollows()
    {
        std::vector<LoggedFlow> flows{{.time = 1e6}, {.time = 1e6}};
        for (int flow = 0; flow < 200; ++flow)
            flows.push_back({.time = 600.0 * flow});
        QCOMPARE(lastValue("recent_source_flows", flows), 1);
    }

    void oneTimeFarAheadLeavesTheRowsAfterItAlone()
    {
        for (const std::size_t stray : {0, 70}) {
            std::vector<LoggedFlow> flows(100, {.time = 1e9});
            flows[stray].time = stray == 0 ? 4e9 : 1e9 + 2 * 86'400;
            flows.push_back({.time = 1e9 + 60});
            // 100 / e + 1, but a first row has no time before it to go by.
            QCOMPARE(lastValue("recent_source_flows", flows), stray == 0 ? 37 : 38);
        }
        std::vector<LoggedFlow> beacon{{1e9}, {1e9 + 300}, {1e9 + 600}, {4e9, 2}};
        beacon.resize(50, {1e9 + 700, 2});
        beacon.push_back({1e9 + 900});
        QCOMPARE(lastValue("recent_even_gaps", beacon), 2);
    }

    void aPauseOfDaysIsNoWrongTime()
    {
        constexpr double week = 7 * 86'400;
        QCOMPARE(lastValue("recent_source_flows", {{0}, {0}, {0}, {week}}), 1);
        QCOMPARE(lastValue("recent_source_flows", {{0}, {0}, {0}, {week}, {week - 3600}}), 2);
        QCOMPARE(lastValue("recent_source_flows", {{0}, {0}, {0}, {week}, {0}}), 2); // shuffled
        QCOMPARE(lastValue("recent_even_gaps", {{0}, {week}, {2 * week}, {3 * week}}), 2);
    }

    void givesTheSameColumnsInChunks()
    {
        Random random(1);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        std::vector<LoggedFlow> flows(900);
        for (int second = 0; LoggedFlow & flow : flows)
            flow = {static_cast<double>(second++ - below(40)), below(5), below(9), below(30), below(2)};
        Table whole = logOf(flows);
        RecentActivity().extend(whole);

        RecentActivity activity;
        Table joined = Table::withFields(whole.fields());
        for (auto first = flows.begin(); first != flows.end(); first += 100) {
            Table chunk = logOf({first, first + 100});
            activity.extend(chunk);
            joined.append(chunk);
        }
        for (std::size_t column = 0; column < whole.columns.size(); ++column)
            QVERIFY(joined.columns[column].numbers == whole.columns[column].numbers);
    }

    void addsNothingWithoutTimes()
    {
        Table table = toyTraffic(10, 0);
        RecentActivity().extend(table);
        QCOMPARE(table.columns.size(), 5U);
    }

    void tellsTheRowsPerHour() { QCOMPARE(normalRowsPerHour(logOf({{0}, {600}, {1200}, {1800}})), 6); }
};

FLOWSIEVE_TEST(RecentActivityTest);
#include "recent_activity_test.moc"
