"""Build, serve, test and measure cardcore. Needs only Python 3.11+ and Node 20+."""

import argparse
import sys
from pathlib import Path

from web.tooling import checks, server, site
from web.tooling.tools import ROOT, ToolError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="build the site and serve it on this machine")
    serve.add_argument("--port", type=int, help="default: 8000, or any free port if that is taken")
    write = commands.add_parser("site", help="build the site")
    write.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist/")
    write.add_argument("--url", default="", help="its public address, for previews and the sitemap")
    test = commands.add_parser("test", help="lint, check types and test; the rest goes to pytest")
    test.add_argument("--only", choices=checks.PARTS, help="run just one part")
    test.add_argument("--engines", action="store_true", help="also test in Firefox and WebKit")
    commands.add_parser("bench", help="run the benchmark, which gets the other arguments")

    options, rest = parser.parse_known_args()
    if options.command == "test":
        checks.test(rest, only=options.only, other_engines=options.engines)
    elif options.command == "bench":
        checks.bench(rest)
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    elif options.command == "site":
        print(f"The site is in {site.build(options.out, options.url)}")
    else:
        add_guides = site.build_pages(site.runtime_folder(), ROOT / "dist")
        handler = server.with_guides_on_request(add_guides)
        server.serve_until_stopped(ROOT / "dist", options.port, handler)


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
