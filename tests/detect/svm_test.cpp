#include "core/detect/svm_solver.h"
#include "tests/support/suite.h"

#include <svm.h>

#include <cmath>

using namespace flowsieve;

namespace {

Matrix cloud(std::size_t rows, float deviation, Random& random)
{
    Matrix points(rows, 6);
    std::normal_distribution<float> normal(1, deviation);
    std::ranges::generate(points.values(), [&] { return normal(random); });
    return points;
}

std::vector<svm_node> nodesOf(std::span<const float> row)
{
    std::vector<svm_node> nodes;
    for (const float value : row)
        nodes.push_back({static_cast<int>(nodes.size()) + 1, value});
    nodes.push_back({-1, 0});
    return nodes;
}

/// libsvm on all rows at once, and its own prediction.
std::vector<double> libsvmDecisions(const Matrix& training, const Matrix& probes, double nu, double gamma)
{
    std::vector<std::vector<svm_node>> nodes(training.rows());
    std::vector<svm_node*> rows(training.rows());
    for (std::size_t row = 0; row < training.rows(); ++row) {
        nodes[row] = nodesOf(training.row(row));
        rows[row] = nodes[row].data();
    }
    std::vector<double> labels(rows.size(), 1);
    const svm_problem problem{static_cast<int>(rows.size()), labels.data(), rows.data()};
    const svm_parameter settings{
        .svm_type = ONE_CLASS, .kernel_type = RBF, .gamma = gamma, .cache_size = 100, .eps = 1e-6, .nu = nu};
    svm_model* model = svm_train(&problem, &settings);
    std::vector<double> decisions(probes.rows());
    for (std::size_t row = 0; row < probes.rows(); ++row)
        svm_predict_values(model, nodesOf(probes.row(row)).data(), &decisions[row]);
    svm_free_and_destroy_model(&model);
    return decisions;
}

} // namespace

class SvmTest : public QObject
{
    Q_OBJECT

private slots:
    void scoresAgreeWithLibsvmsPredict_data()
    {
        QTest::addColumn<int>("rows");
        QTest::addColumn<double>("nu");
        QTest::addColumn<double>("gamma");
        QTest::newRow("one working set") << 400 << 0.1 << 0.5;
        QTest::newRow("a growing working set") << 4000 << 0.01 << 1.0;
        QTest::newRow("a wide kernel") << 3000 << 0.05 << 0.01;
        QTest::newRow("a large nu") << 1500 << 0.5 << 0.2;
    }

    void scoresAgreeWithLibsvmsPredict()
    {
        QFETCH(int, rows);
        QFETCH(double, nu);
        QFETCH(double, gamma);
        Random random(7);
        const Matrix training = cloud(rows, 0.4F, random);
        const Matrix probes = cloud(tileRows, 0.6F, random);

        Task task;
        const SvmSolution solution = solveOneClassSvm(training, nu, gamma, random, task);
        std::vector<float> scores(probes.rows());
        solution.kernelSum.negativeLog(probes, scores);

        const std::vector<double> expected = libsvmDecisions(training, probes, nu, gamma);
        QVERIFY(std::ranges::min(expected) < 0 && std::ranges::max(expected) > 0);
        for (std::size_t row = 0; row < probes.rows(); ++row)
            VERIFY_NEAR(std::exp(-double{scores[row]}) - solution.rho, expected[row], 5e-3);
    }

    void extremeNuGivesAUsableBoundary()
    {
        for (const double nu : {1e-9, 1e-6, 1.0}) {
            Random random(7);
            Task task;
            const SvmSolution solution = solveOneClassSvm(cloud(300, 0.4F, random), nu, 1, random, task);
            QVERIFY(std::isfinite(solution.rho) && solution.rho > solution.tolerance
                    && solution.tolerance > 0);
        }
    }
};

FLOWSIEVE_TEST(SvmTest);
#include "svm_test.moc"
