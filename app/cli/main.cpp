#include "app/cli/self_description.h"
#include "app/cli/verb.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/language/language.h"

#include <QLocale>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

using namespace flowsieve;
using namespace flowsieve::cli;

namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// A verb that the help leaves out. The build calls it to make the files that are installed.
const CLI::App* addDescribingTo(CLI::App& program, Terminal& terminal)
{
    CLI::App* verb = program.add_subcommand("describe")->group("")->require_subcommand(1);
    for (const auto& form : {std::pair{"man", &manualPage}, std::pair{"bash", &bashCompletion},
                             std::pair{"zsh", &zshCompletion}})
        verb->add_subcommand(form.first)->callback([&, write = form.second] {
            terminal.print(write(program));
        });
    return verb;
}

/// The words that CLI11 puts into the help. Verbs that are added later inherit them.
void translateHelpOf(CLI::App& program)
{
    for (const char* label :
         {TR_NOOP("Usage"), TR_NOOP("OPTIONS"), TR_NOOP("SUBCOMMAND"), TR_NOOP("Positionals"),
          TR_NOOP("REQUIRED"), TR_NOOP("Needs"), TR_NOOP("Excludes")})
        program.get_formatter()->label(label, Tr::tr(label).toStdString());
    program.group(Tr::tr("Subcommands").toStdString());
    program.option_defaults()->group(Tr::tr("Options").toStdString());
    program.set_help_flag("-h,--help", Tr::tr("Print this help.").toStdString());
    program.failure_message([](const CLI::App*, const CLI::Error& error) {
        return Tr::tr("%1\nRun with --help for more information.\n").arg(error.what()).toStdString();
    });
}

ExitStatus runProgram(int argc, char** argv, Terminal& terminal)
{
    CLI::App program(
        Tr::tr("Learns what normal network traffic looks like, and flags the rest.").toStdString(),
        "flowsieve-cli");
    translateHelpOf(program);
    program.set_version_flag("--version", "FlowSieve " FLOWSIEVE_VERSION,
                             Tr::tr("Print the version.").toStdString());
    program.require_subcommand(0, 1);

    std::map<const CLI::App*, std::unique_ptr<Verb>> verbs;
    for (const auto make : {makeInspectVerb, makeEvaluateVerb, makeTrainVerb, makeScoreVerb, makeConvertVerb,
                            makeReportVerb, makeSampleVerb}) {
        std::unique_ptr<Verb> verb = make();
        CLI::App* subcommand = verb->addTo(program);
        subcommand->get_help_ptr()->group(program.get_help_ptr()->get_group());
        verbs.emplace(subcommand, std::move(verb));
    }
    const CLI::App* describing = addDescribingTo(program, terminal);
    try {
        program.parse(argc, argv);
        if (describing->parsed())
            return Done;
        if (program.get_subcommands().empty()) {
            terminal.tell(QString::fromStdString(program.help()));
            return WrongUsage;
        }
        verbs.at(program.get_subcommands().front())->run(terminal);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Done : WrongUsage;
    }
    return Done;
}

} // namespace

int main(int argc, char* argv[])
{
    int argumentsForQt = 1; // it would take those that look like its own
    const auto application = argc > 1 && std::string_view(argv[1]) == "report"
                                 ? makeApplicationWithFonts(argumentsForQt, argv)
                                 : std::make_unique<QCoreApplication>(argumentsForQt, argv);
    QCoreApplication::setApplicationName("FlowSieve");
    // JSON is for scripts, so even the notes in it are the same everywhere.
    const bool isForScript = std::ranges::count(argv, argv + argc, std::string_view("--json")) > 0;
    if (isForScript)
        QLocale::setDefault(QLocale::c());
    const Translation translation = isForScript ? Translation(Language::English) : Translation();
    Terminal terminal;
    try {
        return runProgram(argc, argv, terminal);
    } catch (const std::exception& failure) {
        terminal.tell(Tr::tr("Error: %1").arg(describe(failure)));
        return Failed;
    }
}
