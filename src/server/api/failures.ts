import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { messageOf } from '../../engine/errors.ts';
import type { Problem } from '../protocol.ts';
import { problemOf, statusOf } from '../refusal.ts';

/** Every failure is answered with a reason and a message, whether it is Paddock's or the web framework's. */
export function answerFailure(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const problem = requestProblem(error, request) ?? problemOf(error);
  if (problem.reason === 'fault') {
    request.log.error(
      { route: request.routeOptions.url, cause: error.stack ?? messageOf(error) },
      'a request caused a fault',
    );
  }
  const mayRetry = problem.reason === 'unavailable' || problem.reason === 'too-fast';
  if (mayRetry && !reply.hasHeader('retry-after')) reply.header('retry-after', 1);
  if (problem.reason === 'bad-token') reply.header('www-authenticate', 'Bearer');
  void reply.code(statusOf(problem)).send(problem);
}

function requestProblem(
  { code, statusCode = 500, message }: FastifyError,
  request: FastifyRequest,
): Problem | undefined {
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return {
      reason: 'too-large',
      message: `This request is over its limit of ${request.routeOptions.bodyLimit / 1024} KB.`,
    };
  }
  if (code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') {
    return { reason: 'malformed', message: 'Send JSON, with the header "Content-Type: application/json".' };
  }
  return statusCode < 500 ? { reason: 'malformed', message } : undefined;
}
