#include "tests/ingest/logs.h"

#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace flowsieve::test {

Import importOf(const Source& source)
{
    Task task;
    return readTable(source, task);
}

Import importOfText(const QByteArray& content, Source source)
{
    const Scratch scratch;
    source.paths = {scratch.write("log.csv", content)};
    return importOf(source);
}

QString refusalOf(const Source& source)
{
    return errorOf([&] { importOf(source); });
}

QString refusalOfText(const QByteArray& content, const Source& source)
{
    return errorOf([&] { importOfText(content, source); });
}

QByteArray countingLog(int rows)
{
    QByteArray log = "IPV4_SRC_ADDR,PROTOCOL,IN_BYTES,IN_PKTS,Label,Attack\n";
    const std::array endings{",1,0,Benign\n", ",2,1,DoS\n", ",3,1,DoS\n", ",4,1,Scan\n"};
    for (int row = 0; row < rows; ++row)
        log.append("192.168.100.200,6,").append(QByteArray::number(row)).append(endings[row % 4]);
    return log;
}

QString cellsOf(const Import& import, const QString& column)
{
    const Column* found = import.table.find(column);
    QStringList cells;
    for (std::size_t row = 0; row < import.table.rowCount(); ++row)
        cells.append(found ? found->cell(row) : "no such column");
    return cells.join('|');
}

QString classesOf(const Import& import)
{
    QStringList classes;
    for (std::size_t row = 0; row < import.table.rowCount(); ++row)
        classes.append(QString::fromStdString(std::string(import.table.classes[row])));
    return classes.join('|');
}

QString rolesOf(const Import& import)
{
    QStringList roles;
    for (const Field& field : import.table.fields()) {
        roles.append(field.name + ':' + roleNames(field.role));
        if (field.meaning != Meaning::None)
            roles.back() += ':' + meaningNames(field.meaning);
    }
    return roles.join(' ');
}

QString linesOf(const Import& import, Finding::Kind kind)
{
    QStringList lines;
    for (const Finding& finding : import.summary.findings) {
        for (const Place& place : finding.kind == kind ? finding.places : std::vector<Place>())
            lines.append(QString::number(place.line));
    }
    return lines.join(' ');
}

} // namespace flowsieve::test
