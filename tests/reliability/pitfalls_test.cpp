// Faults that users of similar tools have met, and that no narrower test covers.
#include "tests/model/quick_model.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

using namespace flowsieve;
using namespace flowsieve::test;

class PitfallsTest : public QObject
{
    Q_OBJECT

private slots:
    void theSvmTakesASampleOfManyRowsAndSaysSoWhileProgressMoves()
    {
        std::vector<double> steps{0};
        Task task({}, [&](const Progress& progress) { steps.push_back(progress.done); });
        StageCache cache;
        const Model model = Model::train(toyTraffic(300'000, 0), quickSettings({"ocsvm@raw"}), cache, task);
        VERIFY_CONTAINS(model.provenance.notes.join(' '), "The SVM learnt from a random sample of 40");
        steps.erase(std::ranges::unique(steps).begin(), steps.end());
        QVERIFY(steps.size() > 5);
    }
};

FLOWSIEVE_TEST(PitfallsTest);
#include "pitfalls_test.moc"
