// Holds the incidents of a workspace's latest run against the labels, which the grouping never sees.
#include "core/operations/incidents.h"
#include "core/triage/flow_traits.h"
#include "core/workspace/datasets.h"
#include "core/workspace/runs.h"

#include <cmath>
#include <cstdio>
#include <ranges>
#include <set>

using namespace flowsieve;

namespace {

struct ClassFigures
{
    std::size_t flows = 0;
    std::size_t flagged = 0;
    std::size_t led = 0;                    ///< Flows in incidents where the class is the commonest.
    std::vector<std::pair<int, int>> ranks; ///< Of those incidents, with how many of the class each has.
};

using FiguresByClass = std::map<std::string_view, ClassFigures>;

FiguresByClass figuresOf(const Table& table, const std::vector<Incident>& incidents)
{
    FiguresByClass classes;
    for (std::size_t row = 0; row < table.rowCount(); ++row)
        ++classes[table.classes[row]].flows;
    for (int rank = 0; const Incident& incident : incidents) {
        std::map<std::string_view, int> counts;
        for (const Row row : incident.rows) {
            ++counts[table.classes[row]];
            ++classes[table.classes[row]].flagged;
        }
        const auto [leader, count] =
            *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        classes[leader].led += count;
        classes[leader].ranks.emplace_back(++rank, count);
    }
    return classes;
}

std::size_t fewestToCover(double flows, const std::vector<Incident>& incidents)
{
    std::multiset<std::size_t, std::greater<>> sizes;
    for (const Incident& incident : incidents)
        sizes.insert(incident.rows.size());
    std::size_t count = 0;
    for (auto size = sizes.begin(); size != sizes.end() && flows > 0; ++size, ++count)
        flows -= static_cast<double>(*size);
    return count;
}

void printClasses(const FiguresByClass& classes)
{
    constexpr std::size_t mostRanks = 8;
    std::puts("\n| class | flows | flagged | in incidents that it leads | their ranks (flows) |\n| --- | --- "
              "| --- | --- | --- |");
    for (const auto& [name, figures] : classes) {
        std::printf("| %s | %zu | %zu | %zu (%.1f%%) |", std::string(name).c_str(), figures.flows,
                    figures.flagged, figures.led, 100 * double(figures.led) / double(figures.flows));
        for (const auto& [rank, count] : figures.ranks | std::views::take(mostRanks))
            std::printf(" %d (%d)", rank, count);
        std::puts(figures.ranks.size() > mostRanks ? " … |" : " |");
    }
}

void printDays(const Table& table, const std::vector<Incident>& incidents)
{
    const FlowTraits traits(table);
    if (!traits.clock)
        return;
    const auto dayOf = [&](Row row) { return std::floor(traits.time(row) / 86'400); };
    std::map<double, std::array<int, 4>> days;
    for (Row row = 0; row < table.rowCount(); ++row) {
        ++days[dayOf(row)][0];
        days[dayOf(row)][1] += table.labels[row] == Label::Attack;
    }
    for (const Incident& incident : incidents) {
        std::set<double> touched;
        for (const Row row : incident.rows) {
            ++days[dayOf(row)][2];
            touched.insert(dayOf(row));
        }
        for (const double day : touched)
            ++days[day][3];
    }
    std::puts("\n| day | flows | attack flows | flagged | incidents |\n| --- | --- | --- | --- | --- |");
    for (int number = 0; const auto& [day, counts] : days)
        std::printf("| %d | %d | %d | %d | %d |\n", ++number, counts[0], counts[1], counts[2], counts[3]);
}

void measure(const QString& path)
{
    Workspace workspace(path);
    const std::vector<RunInfo> runs = listRuns(workspace);
    const RunInfo& run = runs.at(runs.size() - 1);
    Task task;
    const Stopwatch stopwatch;
    const std::vector<Incident> incidents = incidentsOf(workspace, {run.testedOn, run.flagging(0)}, task);
    const double seconds = stopwatch.seconds();

    const Table table = loadTable(workspace, run.testedOn, task);
    const FiguresByClass classes = figuresOf(table, incidents);
    double flagged = 0;
    double led = 0;
    for (const auto& [name, figures] : classes) {
        flagged += static_cast<double>(figures.flagged);
        led += static_cast<double>(figures.led);
    }
    std::printf("%.0f flagged flows in %zu incidents, of which %zu cover 99%% (%.2f s). %.1f%% have their "
                "incident's commonest class.\n\n",
                flagged, incidents.size(), fewestToCover(0.99 * flagged, incidents), seconds,
                100 * led / flagged);
    for (int rank = 0; const Incident& incident : incidents | std::views::take(20)) {
        std::printf("%d. %s: %zu flows, priority %.2f, %s\n", ++rank, qUtf8Printable(incident.title),
                    incident.rows.size(), incident.priority,
                    std::string(table.classes[incident.strangest]).c_str());
    }
    printClasses(classes);
    printDays(table, incidents);
}

} // namespace

int main(int argc, char* argv[])
{
    try {
        measure(argc == 2 ? QString::fromLocal8Bit(argv[1]) : QString());
    } catch (const std::exception& failure) {
        qCritical("Usage: incidents_bench WORKSPACE\n%s", failure.what());
        return 1;
    }
}
