#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace flowsieve::test {

namespace {

auto& suites()
{
    static std::multimap<QString, std::unique_ptr<QObject> (*)()> byFile;
    return byFile;
}

} // namespace

bool addSuite(const char* file, std::unique_ptr<QObject> (*make)()) noexcept
{
    suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), make);
    return true;
}

int runSuites(QStringList arguments)
{
    const QString wanted = arguments.value(1).endsWith(u"_test") ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted))
        qFatal("No test class is registered in %s.cpp", qPrintable(wanted));
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace flowsieve::test
