// Calls a Swift solution on one input, and ends, since nothing else renews its globals. The protocol is described in
// DriverRunner.
import Foundation

enum ArcheryDriver {
  private static let rings = 11

  static func serve(_ solution: (Int, [Int]) -> [Int]) {
    let settings = Foundation.ProcessInfo.processInfo.environment
    guard let replies = Foundation.FileHandle(forWritingAtPath: settings["ARCHERY_REPLIES"] ?? ""),
      let cases = Foundation.FileHandle(forReadingAtPath: settings["ARCHERY_CASES"] ?? ""),
      let first = Int(settings["ARCHERY_FIRST"] ?? "")
    else { Foundation.exit(1) }
    Foundation.setvbuf(Foundation.stdout, nil, _IONBF, 0)
    cases.seek(toFileOffset: UInt64(first * rings))
    let info = cases.readData(ofLength: rings).map { Int($0) }
    replies.seekToEndOfFile()
    replies.write(Foundation.Data("ready\n".utf8))

    let start = Foundation.Date()
    let answer = solution(info.reduce(0, +), info)
    let micros = Int(Foundation.Date().timeIntervalSince(start) * 1e6)
    let counts = answer.prefix(1000).map { String($0) }.joined(separator: ",")
    replies.write(Foundation.Data("list \(micros) \(counts)\nbye\n".utf8))
    Foundation.exit(0)
  }
}
