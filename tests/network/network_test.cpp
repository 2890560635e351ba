#include "core/features/encoding.h"
#include "core/network/autoencoder.h"
#include "tests/network/torch_reference.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

FeatureRows toyFeatures(std::size_t rows)
{
    const Table table = toyTraffic(rows - 20, 20);
    return Encoding::fit(table, indices(rows)).encode(table, indices(rows));
}

std::vector<float> valuesOf(const Matrix& matrix)
{
    return {matrix.values().begin(), matrix.values().end()};
}

double largestDifference(std::span<const float> a, std::span<const float> b)
{
    double largest = a.size() == b.size() ? 0 : qInf();
    for (std::size_t index = 0; index < std::min(a.size(), b.size()); ++index)
        largest = std::max<double>(largest, std::abs(a[index] - b[index]));
    return largest;
}

} // namespace

class NetworkTest : public QObject
{
    Q_OBJECT

private slots:
    void theScoringEncoderAgreesWithLibTorch()
    {
        const FeatureRows features = toyFeatures(500);
        Task task;
        Network encoder =
            Autoencoder::fit(features, {{37, 20, 5}}, Biases::With, {20, 64, 0.01, 1}, task).encoder;
        QVERIFY(std::ranges::any_of(encoder.layers[0].slopes,
                                    [](float slope) { return std::abs(slope) > 0.01; }));

        const std::vector<float> expected = torchForward(viewOfLayers(encoder), valuesOf(features.dense()));
        VERIFY_NEAR(largestDifference(encoder.outputsOf(features).values(), expected), 0, 1e-5);
    }

    void trainingAgreesWithAutograd_data()
    {
        QTest::addColumn<bool>("towardsAPoint");
        QTest::newRow("reconstruction") << false;
        QTest::newRow("towards a point, without biases") << true;
    }

    void trainingAgreesWithAutograd()
    {
        QFETCH(bool, towardsAPoint);
        const FeatureRows features = toyFeatures(100);
        const std::vector<float> target(towardsAPoint ? features.width : 0, 0.3F);
        Random random(5);
        const std::vector<std::size_t> widths{features.width, 19, 4, features.width};
        Network ours = Network::random(widths, towardsAPoint ? Biases::Without : Biases::With, random);
        ours.layers.back().slopes.clear();
        Network theirs = ours;

        Task task;
        const TrainingPlan plan{.epochs = 10, .batch = 100, .learningRate = 0.01, .allowBfloat16 = false};
        const std::vector<float> losses = train(ours, features, target, plan, task);
        const std::vector<float> expected =
            torchTrain(viewOfLayers(theirs), valuesOf(features.dense()), target, 10, 0.01);

        VERIFY_NEAR(largestDifference(losses, expected), 0, 1e-5);
        for (std::size_t index = 0; index < ours.layers.size(); ++index) {
            VERIFY_NEAR(
                largestDifference(ours.layers[index].weights.values(), theirs.layers[index].weights.values()),
                0, 1e-4);
            VERIFY_NEAR(largestDifference(ours.layers[index].biases, theirs.layers[index].biases), 0, 1e-4);
            VERIFY_NEAR(largestDifference(ours.layers[index].slopes, theirs.layers[index].slopes), 0, 1e-4);
        }
    }

    void bfloat16LearnsAsWellAsFloat()
    {
        const FeatureRows features = toyFeatures(300);
        Task task;
        const auto lossWith = [&](bool bfloat16) {
            return Autoencoder::fit(features, {{16, 4}}, Biases::With, {40, 64, 0.003, 2, bfloat16}, task)
                .losses;
        };
        const std::vector<float> exact = lossWith(false);
        QVERIFY(exact.back() < exact.front() / 5);
        VERIFY_NEAR(lossWith(true).back(), exact.back(), exact.back() / 5);
    }

    void layersAreReadFromText()
    {
        QCOMPARE(LayerWidths::parse(" 210 - 140,70").text(), "210-140-70");
        VERIFY_CONTAINS(errorOf([] { LayerWidths::parse("150-0"); }), "--layers");
        VERIFY_CONTAINS(errorOf([] { LayerWidths::parse("wide"); }), "wide");
    }

    void suggestedLayersAreThePapersAtItsWidths()
    {
        QCOMPARE(LayerWidths::suggestedFor(200).text(), "150-100-50");
        QCOMPARE(LayerWidths::suggestedFor(300).text(), "210-140-70");
    }
};

FLOWSIEVE_TEST(NetworkTest);
#include "network_test.moc"
