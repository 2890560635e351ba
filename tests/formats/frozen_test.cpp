// Files that each format version wrote must open, and score as they did, in every later FlowSieve.
#include "core/detect/registry.h"
#include "core/model/kept_model.h"
#include "core/model/model_file.h"
#include "core/operations/dataset.h"
#include "core/workspace/decisions.h"
#include "core/workspace/models.h"
#include "core/workspace/runs.h"
#include "core/workspace/soundness.h"
#include "tests/model/quick_model.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>

#include <numeric>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

constexpr std::size_t frozenRows = 240;

/// Another processor rounds products differently, and a row that ties with a training row can then change
/// rank.
void verifyAlike(std::span<const float> actual, std::span<const float> expected)
{
    QCOMPARE(actual.size(), expected.size());
    std::size_t moved = 0;
    for (std::size_t row = 0; row < actual.size(); ++row) {
        const double scale = 1 + std::abs(expected[row]);
        VERIFY_NEAR(actual[row], expected[row], 0.1 * scale);
        moved += std::abs(actual[row] - expected[row]) > 0.002 * scale ? 1 : 0;
    }
    QVERIFY2(moved <= frozenRows / 20, qPrintable(QString::number(moved)));
}

class Frozen : public Scratch
{
public:
    explicit Frozen(const QString& version)
    {
        QProcess::execute("tar", {"xf", FLOWSIEVE_FROZEN "/" + version + "/files.tar.xz", "-C", path(".")});
        Task task;
        traffic = Dataset::read({{path("traffic.csv")}}, task).table;
    }

    std::vector<float> scores(const QString& name) const
    {
        std::vector<float> all;
        for (const QByteArray& line : contentOf(path(name + ".scores")).trimmed().split('\n'))
            all.push_back(line.toFloat());
        return all;
    }

    std::shared_ptr<const Table> traffic;
};

} // namespace

class FrozenTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("version");
        QTest::newRow("1") << "version-1";
    }

    void everyModelGivesItsScores()
    {
        QFETCH_GLOBAL(QString, version);
        const Frozen frozen(version);
        QSet<const ScorerKind*> kinds;
        for (const QFileInfo& file : QDir(frozen.path(".")).entryInfoList({"*.model"})) {
            const Model model = readModel(file.filePath());
            verifyAlike(scoresOf(model, *frozen.traffic), frozen.scores(file.baseName()));
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(file.fileName()));
            for (const Member& member : model.detector().members)
                kinds.insert(member.kind);
        }
        QVERIFY(kinds.size() >= 12);
    }

    // The frozen models are small and are compared loosely, so these two hold the constants that no file has.

    void autoHasItsMembersAndTheirVotes()
    {
        const Detector detector = Detector::parse("auto");
        QVERIFY(detector == Detector::parse("auto:ae+ocsvm+gmm+knn+habits+norms+pairs"));
        // On a scale of the scores 0 and 1, a score s > 0 has the surprise log(1.5 · (1 + s / 4)⁴).
        QCborArray scales;
        while (scales.size() < 8)
            scales.append(TailScale({0, 1}).save());
        const Combination combination =
            Combination::load(detector, QCborMap{{"scales", scales}, {"budget", 1}});
        for (std::size_t member = 0; const double votes : {1.0 / 3, 1.0 / 3, 1.0 / 3, 2.0, 3.0, 2.0, 2.5}) {
            std::vector rawScores(7, std::vector<float>{0});
            rawScores[member++] = {4};
            const double sum = std::log(10.5 - votes + votes * std::pow(24, 0.25));
            VERIFY_NEAR(combination.apply(rawScores).at(0), std::log10(1.5 * std::pow(1 + sum / 4, 4)), 1e-5);
        }
    }

    void theTailFallsOffAsItDid()
    {
        // Four tail lengths beyond the second highest of n scores, the chance is 2 / (n + 1) / 2⁴.
        const auto verifyLength = [](const std::vector<float>& scores, float length) {
            VERIFY_NEAR(TailScale(scores).surpriseOf(scores.end()[-2] + 4 * length),
                        std::log(8 * static_cast<double>(scores.size() + 1)), 1e-9);
        };
        std::vector<float> scores(1000);
        std::iota(scores.begin(), scores.end(), 0.0F);
        verifyLength(scores, 10.5); // the mean excess of the top fiftieth
        scores.resize(20);
        verifyLength(scores, 5.5); // or of the top ten,
        std::fill(scores.begin() + 1, scores.end(), 100.0F);
        verifyLength(scores, 1); // but at least a hundredth of the range
    }

    void theWorkspaceHasItsRunsModelAndVerdicts()
    {
        QFETCH_GLOBAL(QString, version);
        const Frozen frozen(version);
        requireSoundWorkspace(frozen.path("office.flowsieve"));
        Workspace workspace(frozen.path("office.flowsieve"));
        const std::vector<RunInfo> runs = listRuns(workspace);
        QCOMPARE(runs.size(), 2U);
        Task task;
        const Table stored = loadTable(workspace, runs[0].testedOn, task);
        QCOMPARE(stored.rowCount(), frozenRows);

        const Evaluation evaluation = loadEvaluation(workspace, runs[0]);
        const DetectorResult& result = evaluation.detectors.at(0);
        verifyAlike(result.scores, frozen.scores("run"));
        StageCache stages(stagesIn(workspace));
        const std::array byFold{scoresOf(keptModel(stages, result.modelKeys.at(0)), stored),
                                scoresOf(keptModel(stages, result.modelKeys.at(1)), stored)};
        std::vector<float> again(frozenRows);
        for (std::size_t row = 0; row < frozenRows; ++row)
            again[row] = byFold.at(evaluation.tested.folds.at(row))[row];
        verifyAlike(again, result.scores);

        verifyAlike(loadEvaluation(workspace, runs[1]).detectors.at(0).scores, frozen.scores("auto"));
        verifyAlike(scoresOf(loadModel(workspace, listModels(workspace).at(0)), stored),
                    frozen.scores("auto"));

        // The verdicts also find their flows when the file is read anew.
        QCOMPARE(listVerdicts(workspace, runs[0].testedOn).at(0).rows, indices(100));
        QCOMPARE(listVerdicts(workspace, *frozen.traffic),
                 (std::vector<JudgedRows>{{{Verdict::Attack, "frozen"}, indices(100)}}));
    }
};

FLOWSIEVE_TEST(FrozenTest);
#include "frozen_test.moc"
