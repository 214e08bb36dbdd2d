<!-- Read only with the verbose option; otherwise logback is never started. -->
<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%relative ms %level %logger{0}: %message%n</pattern>
    </encoder>
  </appender>
  <root level="DEBUG">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
