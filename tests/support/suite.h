// Lets one program hold several QTest classes. `program csv_test [QTest options]` runs those of one file.
#pragma once

#include "core/base/error.h"

#include <QTest>

#include <functional>
#include <memory>

namespace flowsieve::test {

bool addSuite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept;
int runSuites(QStringList arguments);

/// The message of the Error that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);

} // namespace flowsieve::test

#define FLOWSIEVE_TEST(Class)                                                                                \
    [[maybe_unused]] static const bool registered##Class = flowsieve::test::addSuite(                        \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& whole_ = (text);                                                                      \
        QVERIFY2(whole_.contains(part), qPrintable(whole_));                                                 \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const double actual_ = (actual);                                                                     \
        const double expected_ = (expected);                                                                 \
        QVERIFY2(qAbs(actual_ - expected_) <= (tolerance),                                                   \
                 qPrintable(QString::asprintf("%.9g is not near %.9g", actual_, expected_)));                \
    } while (false)
