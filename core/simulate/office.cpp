#include "core/simulate/office.h"

#include "core/base/parallel.h"
#include "core/simulate/office_network.h"
#include "core/simulate/probe.h"
#include "core/simulate/recording.h"
#include "core/simulate/timeline.h"
#include "core/table/csv_writer.h"

namespace flowsieve {

namespace {

using simulate::Conversation;
using Batch = std::vector<Conversation>;

/// The office's work, slowed down or sped up so that it makes about `flows` in `length`.
std::vector<simulate::Activity> workSpreadOver(simulate::Time length, std::size_t flows)
{
    constexpr int trialFlows = 20'000;
    simulate::Scenario trial(0);
    trial.add(simulate::office::work());
    for (int flow = 1; flow < trialFlows; ++flow)
        trial.next();
    const double stretch =
        (length / double(std::max<std::size_t>(flows, 1))) / (trial.next().start() / double(trialFlows));

    std::vector<simulate::Activity> activities;
    for (const simulate::Activity& activity : simulate::office::work())
        activities.emplace_back(activity).interval =
            std::chrono::ceil<simulate::Time>(activity.interval * stretch);
    return activities;
}

std::vector<simulate::Activity> rareAttacksIn(simulate::Time length)
{
    using enum simulate::Activity::Rhythm;
    std::vector<simulate::Activity> activities;
    for (simulate::Activity attack : simulate::office::attacks()) {
        attack.notBefore = length / 2;
        attack.interval = attack.rhythm == Clock ? std::chrono::minutes(20) : length * 2 / 5;
        attack.rhythm = attack.rhythm == Clock ? Clock : Once;
        activities.push_back(attack);
    }
    return activities;
}

/// Hands out the office's conversations, a batch at a time.
class OfficeDay
{
public:
    explicit OfficeDay(const OfficeOptions& options)
        : m_scenario(options.seed)
        , m_total(options.flows)
    {
        const simulate::Time length = std::chrono::days(options.days);
        m_scenario.add(options.days > 0 ? workSpreadOver(length, options.flows) : simulate::office::work());
        if (options.attacks)
            m_scenario.add(options.days > 0 ? rareAttacksIn(length) : simulate::office::attacks());
    }

    /// Empty at the end.
    Batch nextBatch()
    {
        constexpr std::size_t batchSize = 2048;
        Batch batch(std::min(batchSize, m_total - m_taken));
        std::ranges::generate(batch, [this] { return m_scenario.next(); });
        m_taken += batch.size();
        return batch;
    }

    double done() const { return m_total == 0 ? 1 : double(m_taken) / double(m_total); }

private:
    simulate::Scenario m_scenario;
    std::size_t m_total;
    std::size_t m_taken = 0;
};

std::string labelledCsv(const Table& flows, bool withNames)
{
    CsvWriter csv;
    const auto endRow = [&](std::string_view label, std::string_view className) {
        csv.addText(label);
        csv.addText(className);
        csv.endRow();
    };
    if (withNames) {
        csv.addNames(flows.fields());
        endRow("Label", "Attack");
    }
    for (std::size_t row = 0; row < flows.rowCount(); ++row) {
        csv.addCells(flows, row);
        endRow(flows.labels[row] == Label::Attack ? "1" : "0", flows.classes[row]);
    }
    return csv.take();
}

} // namespace

void simulateOffice(const OfficeOptions& options, OutputFile& output, Task& task)
{
    // Their number is fixed, since nDPI remembers earlier flows and the result must not depend on the cores.
    constexpr std::size_t laneCount = 4;
    struct Lane
    {
        std::optional<simulate::Probe> probe;
        Batch batch;
        Batch nextBatch;
        std::string csv;
    };
    std::array<Lane, laneCount> lanes;
    output.write(labelledCsv(lanes.front().probe.emplace().flowsOf({}), true));

    // In each round, one job simulates the next batches while the others turn the last ones into rows.
    OfficeDay day(options);
    const auto work = [&](std::size_t job) {
        if (job == 0) {
            for (Lane& lane : lanes)
                lane.nextBatch = day.nextBatch();
        } else if (Lane& lane = lanes[job - 1]; !lane.batch.empty()) {
            lane.csv =
                labelledCsv((lane.probe ? *lane.probe : lane.probe.emplace()).flowsOf(lane.batch), false);
        }
    };
    do {
        task.report(day.done());
        parallelFor(1 + laneCount, 0, work);
        for (Lane& lane : lanes) {
            output.write(std::exchange(lane.csv, {}));
            lane.batch = std::move(lane.nextBatch);
        }
    } while (!lanes.front().batch.empty());
}

void captureOffice(const OfficeOptions& options, const QString& path, Task& task)
{
    using namespace simulate;
    Recording recording(path, path.endsWith(u".pcapng", Qt::CaseInsensitive) ? QStringList{"office"}
                                                                             : QStringList());
    Timeline timeline([&](const Conversation& conversation, const SimulatedPacket& packet) {
        recording.add(conversation, packet, conversation.attack);
    });
    OfficeDay day(options);
    for (Batch batch = day.nextBatch(); !batch.empty(); batch = day.nextBatch()) {
        for (Conversation& conversation : batch) {
            timeline.playUntil(conversation.start());
            timeline.add(std::move(conversation));
        }
        task.report(day.done());
    }
    timeline.playUntil(Time::max());
    recording.commit();
}

} // namespace flowsieve
