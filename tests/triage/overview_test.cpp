#include "core/base/random.h"
#include "core/triage/flow_filters.h"
#include "core/triage/timeline.h"
#include "core/triage/top_talkers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <numeric>

using namespace flowsieve;

namespace {

constexpr qint64 mondayMidnight = 1'743'379'200; // 31 March 2025

/// One flow a minute for a week. Every third is a name lookup.
Table weekOfFlows()
{
    Table table = Table::withFields(std::vector<Field>{{"first seen", Role::Time, Meaning::Start},
                                                       {"from", Role::Identifier, Meaning::SourceAddress},
                                                       {"to port", Role::Identifier, Meaning::TargetPort},
                                                       {"p", Role::Category, Meaning::Protocol}});
    for (qint64 minute = 0; minute < qint64{7} * 24 * 60; ++minute) {
        const bool isLookup = minute % 3 == 0;
        test::addRow(table,
                     {QString::number(mondayMidnight + 60 * minute), isLookup ? "'; DROP TABLE" : "10.0.0.1",
                      isLookup ? "53" : "443", isLookup ? "17" : "6"});
    }
    return table;
}

qint64 countMatching(const QString& filter, const Table& table)
{
    return std::ranges::count(Filter::parse(filter).matches(table), 1);
}

} // namespace

class OverviewTest : public QObject
{
    Q_OBJECT

private slots:
    void aFilterForRowsNamesThemExactlyOrElseAFewMore()
    {
        Table table = test::toyTraffic(20'000, 0);
        const auto matched = [&](const Rows& rows) {
            const std::vector<char> matches = Filter::parse(filterForRows(table, rows)).matches(table);
            Rows found = indices(matches.size());
            std::erase_if(found, [&](Row row) { return !matches[row]; });
            return found;
        };
        Rows many = indices(20'000);
        std::erase_if(many, [](Row row) { return row % 2 || row % 100 > 80; });
        QVERIFY(std::ranges::includes(matched(many), many));
        QCOMPARE(matched(many).size(), 200U * 81);

        table.files = {};
        for (Row row = 0; row < 20'000; ++row) {
            table.files.push(row < 10'000 ? "a or b.csv" : "c.csv");
            table.lines[row] = row % 10'000;
        }
        QCOMPARE(matched({3, 4, 5, 9, 10'007}), (Rows{3, 4, 5, 9, 10'007}));
    }

    void aWeekIsCountedByTheHourWhateverAFewWildTimesSay()
    {
        Table week = weekOfFlows();
        week.columns[0].numbers.plain()[1] = 0;
        week.columns[0].numbers.plain()[2] = 1e300;
        week.columns[0].numbers.plain()[3] = qQNaN();
        const Timeline timeline = Timeline::of(week, indices(week.rowCount()), Rows{60, 61, 120});
        QCOMPARE(timeline.binCount(), 168);
        QCOMPARE(timeline.edge(1), mondayMidnight + 3600);
        QCOMPARE(timeline.all.front(), 58);
        QCOMPARE(timeline.all.back(), 61);
        QCOMPARE(timeline.flagged[1], 2);
    }

    void aPeriodsFilterMatchesTheFlowsOfItsBins()
    {
        Table flows = weekOfFlows();
        flows.files = {};
        for (std::size_t row = 0; row < flows.rowCount(); ++row) {
            flows.files.push(row < 4000 ? "a b.csv" : "c.csv");
            flows.lines[row] = static_cast<qint64>(row % 4000 + row / 8000 * 4000) + 2;
        }
        Random random(3);
        for (const bool withTimes : {true, false}) {
            flows.columns[0].field.role = withTimes ? Role::Time : Role::Number;
            const Timeline timeline = Timeline::of(flows, indices(flows.rowCount()), {});
            QCOMPARE(timeline.hasTimes, withTimes);
            for (int trial = 0; trial < 20; ++trial) {
                const int first = trial % 2 * static_cast<int>(random() % 50);
                const int last =
                    trial % 4 == 1 ? timeline.binCount() - 1 : first + static_cast<int>(random() % 50);
                QCOMPARE(countMatching(timeline.filterFor({first, last}, flows), flows),
                         std::reduce(timeline.all.begin() + first, timeline.all.begin() + last + 1));
            }
        }
    }

    void eachTalkerLeadsToItsFlows()
    {
        const Table week = weekOfFlows();
        const Rows rows = indices(week.rowCount());
        const std::vector<Talker> services = topTalkers(week, rows, TalkerKind::Service, 5);
        QCOMPARE(services.at(0).name, "tcp/443");
        QCOMPARE(services.at(0).flows, 6720);
        QCOMPARE(services.at(1).filter, "proto == 17 and dport == 53");
        QCOMPARE(countMatching(topTalkers(week, rows, TalkerKind::Source, 5).at(1).filter, week), 3360);
        QVERIFY(topTalkers(week, rows, TalkerKind::Target, 5).empty());
    }

    void narrowingKeepsAlternativesTogether()
    {
        QCOMPARE(narrowedFilter("", "a == 1 or b == 2"), "a == 1 or b == 2");
        QCOMPARE(narrowedFilter("a == 1 OR b == 2", "port == 3"), "(a == 1 OR b == 2) and port == 3");
    }
};

FLOWSIEVE_TEST(OverviewTest);
#include "overview_test.moc"
