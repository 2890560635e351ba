#include "core/detect/registry.h"
#include "core/numeric/cbor.h"
#include "tests/detect/fitting.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>

using namespace flowsieve;
using namespace flowsieve::test;

namespace {

constexpr InputShape referenceShape{11, 11};

QCborMap savedScorer(const QString& name)
{
    return fitScorer(name, referenceRows(), {{"epochs", 2}, {"trees", 2}}, referenceLabels()).scorer->save();
}

QString errorOfUsing(const QString& name, const QCborMap& saved, InputShape shape = referenceShape)
{
    return errorOf([&] { scoresFrom(*findScorer(name)->load(saved, shape), referenceProbes()); });
}

} // namespace

class LoadingTest : public QObject
{
    Q_OBJECT

private slots:
    void aMissingOrMistypedPartOrAnotherShapeIsRefused()
    {
        for (const char* name : {"kde", "iforest", "dsvdd", "knn", "habits", "pairs", "logistic", "lasso"}) {
            const QCborMap saved = savedScorer(name);
            QCOMPARE(errorOfUsing(name, saved), "");
            VERIFY_CONTAINS(errorOfUsing(name, saved, {3, 3}), "damaged");
            for (const QCborValue& key : saved.keys()) {
                for (const QCborValue& value :
                     {QCborValue(), QCborValue("text"), QCborValue(-1), QCborValue(1e300),
                      toCbor(std::vector{1.0F}), toCbor(Matrix(2, 5))}) {
                    QCborMap forged = saved;
                    forged[key] = value;
                    VERIFY_CONTAINS(errorOfUsing(name, forged), "damaged");
                }
            }
        }
    }

    void aTreeThatIsNotWholeIsRefused_data()
    {
        QTest::addColumn<std::vector<float>>("nodes");
        QTest::newRow("a missing child") << std::vector<float>{0, 0.5, -1, 1};
        QTest::newRow("a node without a parent") << std::vector<float>{-1, 1, 0, 0.5, -1, 1};
        QTest::newRow("an axis beyond the row") << std::vector<float>{11, 0.5, -1, 1, -1, 1};
        QTest::newRow("a negative axis") << std::vector<float>{-2, 0.5, -1, 1, -1, 1};
        QTest::newRow("a negative path") << std::vector<float>{-1, -1};
        std::vector<float> chain{0, 0.5};
        for (int depth = 1; depth <= 40; ++depth)
            chain.insert(chain.end(), {-1, 1, depth < 40 ? 0.0F : -1.0F, 1});
        QTest::newRow("too deep") << chain;
    }

    void aTreeThatIsNotWholeIsRefused()
    {
        QFETCH(std::vector<float>, nodes);
        const QCborMap forged{{"trees", QCborArray{toCbor(Matrix(nodes.size() / 2, 2, nodes))}},
                              {"tree_rows", 8}};
        VERIFY_CONTAINS(errorOfUsing("iforest", forged), "damaged");
    }

    void neighboursOfAnotherWidthOrTooFewAreRefused()
    {
        const auto forged = [](const Matrix& points, int categories, int neighbours) {
            return QCborMap{{"points", toCbor(points)},
                            {"categories", categories},
                            {"neighbours", neighbours},
                            {"hasty", false}};
        };
        QCOMPARE(errorOfUsing("knn", forged({9, 6}, 2, 5)), "");
        for (const QCborMap& saved : {forged({9, 7}, 2, 5), forged({9, 6}, 7, 5), forged({9, 6}, 0, 5),
                                      forged({9, 6}, 2, 10), forged({9, 6}, 2, 0)})
            VERIFY_CONTAINS(errorOfUsing("knn", saved), "damaged");
    }
};

FLOWSIEVE_TEST(LoadingTest);
#include "loading_test.moc"
